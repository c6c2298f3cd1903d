import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { sha256 } from "../judge/hashes.js";
import { messageOf, type ServiceLog, UsageError } from "../model/errors.js";
import type { Result } from "../model/result.js";
import type { Trace } from "../model/trace.js";
import { evidenceMarkdown } from "../report/evidence.js";
import { resultJunit } from "../report/junit.js";
import { resultMarkdown } from "../report/markdown.js";
import type { Secrets } from "../workload/secrets.js";
import { redactConfig } from "./redact.js";

/** All that an output folder may hold beside its traces and logs. */
export const REPORT_FILES = ["result.json", "junit.xml", "summary.md", "evidence.md"];

const TRACE_HASH_CHARS = 12;

/** A run's output folder. Each file appears whole or not at all. */
export class OutputFolder {
  /** Both relative to the folder. */
  readonly traces: string[] = [];
  readonly logFiles: string[] = [];
  readonly #dir: string;
  readonly #traceCopies: string | undefined;
  readonly #secrets: Secrets;

  /** `isRedrawn` if the result in it is the one to be written again, which must not be lost meanwhile. */
  constructor(dir: string, traceCopies: string | undefined, secrets: Secrets, isRedrawn: boolean = false) {
    this.#dir = dir;
    this.#traceCopies = traceCopies;
    this.#secrets = secrets;
    try {
      // A folder that was there already is the user's, and hiding it from git could hide their own files.
      if (!existsSync(dir)) this.#write(".gitignore", "*\n");
      // A run that is killed must not leave an earlier run's verdict to be read as its own.
      if (!isRedrawn && isOurResult(join(dir, "result.json")))
        for (const name of REPORT_FILES) rmSync(join(dir, name), { force: true });
    } catch (cause) {
      throw new UsageError(
        `${dir}: the output folder cannot be written (${messageOf(cause)}). Choose another with --out.`,
        { cause },
      );
    }
  }

  /** Returns its path, relative to the folder. */
  writeTrace(trace: Trace): string {
    const redacted = { ...trace, compose: redactConfig(trace.compose, this.#secrets) };
    const { actions, ...rest } = redacted;
    // One action a line keeps a long trace small, and easy to search.
    const lines = actions
      .map(({ index, kind, name, ...others }) => `    ${JSON.stringify({ index, kind, name, ...others })}`)
      .join(",\n");
    const hash = sha256(JSON.stringify({ ...rest, replay: null }) + lines).slice(0, TRACE_HASH_CHARS);
    const text = `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "actions": [\n${lines}\n  ]\n}\n`;
    const path = `traces/compose-${trace.seed}-${hash}.json`;
    this.#write(path, text);
    if (this.#traceCopies) this.#write(join(this.#traceCopies, basename(path)), text);
    this.traces.push(path);
    return path;
  }

  /** `logs` are masked already. */
  writeLogs(name: string, logs: ServiceLog[]): void {
    for (const { service, lines } of logs) {
      const path = `logs/${name}-${service.replace(/[^\w.-]+/g, "-")}.log`;
      this.#write(path, `${lines.join("\n")}\n`);
      this.logFiles.push(path);
    }
  }

  /** Takes in a trace or log of another output folder. */
  copy(from: string, path: string): void {
    if (from !== resolve(this.#dir, path)) this.#place(path, (draft) => copyFileSync(from, draft));
  }

  writeResult(result: Result): void {
    const evidence = evidenceMarkdown(result);
    if (evidence) this.#write("evidence.md", evidence);
    this.#write("junit.xml", resultJunit(result));
    this.#write("summary.md", resultMarkdown(result));
    this.#write("result.json", `${JSON.stringify(result, null, 2)}\n`);
  }

  #write(name: string, text: string): void {
    this.#place(name, (draft) => writeFileSync(draft, text));
  }

  #place(name: string, write: (draft: string) => void): void {
    const path = resolve(this.#dir, name);
    mkdirSync(dirname(path), { recursive: true });
    const draft = `${path}.${process.pid}.tmp`;
    write(draft);
    renameSync(draft, path);
  }
}

function isOurResult(path: string): boolean {
  return existsSync(path) && readFileSync(path, "utf8").includes('"plan_sha256"');
}
