import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { readDrawnTrace } from "../config/drawn-trace.ts";
import { sha256 } from "../judge/hashes.ts";
import { messageOf, type ServiceLog, UsageError } from "../model/errors.ts";
import type { Result } from "../model/result.ts";
import type { Trace } from "../model/trace.ts";
import { evidenceMarkdown } from "../report/evidence.ts";
import { resultHtml, undrawnHtml } from "../report/html/page.ts";
import { resultJunit } from "../report/junit.ts";
import { resultMarkdown } from "../report/markdown.ts";
import type { Secrets } from "../workload/secrets.ts";
import { redactTrace } from "./redact.ts";
import { placeWhole, removeDeadDrafts, reserveRoom } from "./whole-files.ts";

/** All that an output folder may hold beside its traces and logs. */
export const REPORT_FILES = ["result.json", "junit.xml", "summary.md", "report.html", "evidence.md"];

const TRACE_HASH_CHARS = 12;

/** A run's output folder. Each file appears whole or not at all. */
export class OutputFolder {
  /** Both relative to the folder. */
  readonly traces: string[] = [];
  readonly logFiles: string[] = [];
  readonly #dir: string;
  readonly #traceCopies: string | undefined;
  readonly #secrets: Secrets;
  #onFailure: ((problem: string) => void) | undefined;
  #release: (() => void) | undefined;

  /** `isRedrawn` if the result in it is the one to be written again, which must not be lost meanwhile. */
  constructor(dir: string, traceCopies: string | undefined, secrets: Secrets, isRedrawn: boolean = false) {
    this.#dir = dir;
    this.#traceCopies = traceCopies;
    this.#secrets = secrets;
    try {
      // A folder that was there already is the user's, and hiding it from git could hide their own files.
      if (!existsSync(dir)) this.#write(".gitignore", "*\n");
      // A run that is killed must not leave an earlier run's verdict to be read as its own.
      if (!isRedrawn) this.removeResult();
      for (const folder of ["", "traces", "logs"].map((name) => join(dir, name)).filter(existsSync))
        removeDeadDrafts(folder);
    } catch (cause) {
      throw new UsageError(this.#problem(cause), { cause });
    }
  }

  /** From now on a write that fails is told to `onFailure` and not thrown, and room is held back for the last ones. */
  outlastFullDisk(onFailure: (problem: string) => void): void {
    this.#onFailure = onFailure;
    try {
      this.#release = reserveRoom(this.#dir);
    } catch (cause) {
      onFailure(this.#problem(cause));
    }
  }

  releaseRoom(): void {
    this.#release?.();
    this.#release = undefined;
  }

  removeResult(): void {
    if (isOurResult(join(this.#dir, "result.json")))
      for (const name of REPORT_FILES) rmSync(join(this.#dir, name), { force: true });
  }

  /** Returns its path, relative to the folder. */
  writeTrace(trace: Trace): string {
    const { actions, ...rest } = redactTrace(trace, this.#secrets);
    // One action a line keeps a long trace small, and easy to search.
    const lines = actions
      .map(({ index, kind, name, ...others }) => `    ${JSON.stringify({ index, kind, name, ...others })}`)
      .join(",\n");
    const hash = sha256(JSON.stringify({ ...rest, replay: null }) + lines).slice(0, TRACE_HASH_CHARS);
    const text = `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "actions": [\n${lines}\n  ]\n}\n`;
    const path = `traces/compose-${trace.seed}-${hash}.json`;
    if (this.#write(path, text)) this.traces.push(path);
    if (this.#traceCopies) this.#write(join(this.#traceCopies, basename(path)), text);
    return path;
  }

  /** Of a trace's file. Undefined if it could not be written. */
  sha256Of(path: string): string | undefined {
    return this.traces.includes(path) ? sha256(readFileSync(resolve(this.#dir, path), "utf8")) : undefined;
  }

  /** `logs` are masked already. */
  writeLogs(name: string, logs: ServiceLog[]): void {
    for (const { service, lines } of logs) {
      const path = `logs/${name}-${service.replace(/[^\w.-]+/g, "-")}.log`;
      if (this.#write(path, `${lines.join("\n")}\n`) && !this.logFiles.includes(path)) this.logFiles.push(path);
    }
  }

  /** Takes in a trace or log of another output folder. */
  copy(from: string, path: string): void {
    if (from !== resolve(this.#dir, path)) this.#place(path, (draft) => copyFileSync(from, draft));
  }

  writeResult(result: Result): void {
    this.writeInterim(result);
    this.#write("report.html", this.#page(result));
  }

  /** All but the page, which reads traces and lays out a map: during a run, that pause would show in the app's timings. */
  writeInterim(result: Result): void {
    // First, since room may run out, and all the others can be drawn from it.
    this.#write("result.json", `${JSON.stringify(result, null, 2)}\n`);
    const evidence = evidenceMarkdown(result);
    if (evidence) this.#write("evidence.md", evidence);
    this.#write("junit.xml", resultJunit(result));
    this.#write("summary.md", resultMarkdown(result));
  }

  /** A picture that cannot be drawn must not change the verdict. */
  #page(result: Result): string {
    try {
      return resultHtml(result, (path) => readDrawnTrace(this.#dir, path));
    } catch (error) {
      return undrawnHtml(result, messageOf(error));
    }
  }

  #write(name: string, text: string): boolean {
    return this.#place(name, (draft) => writeFileSync(draft, text));
  }

  /** Says whether the file was written. */
  #place(name: string, write: (draft: string) => void): boolean {
    try {
      placeWhole(resolve(this.#dir, name), write);
      return true;
    } catch (cause) {
      if (!this.#onFailure) throw cause;
      this.#onFailure(this.#problem(cause));
      if (!this.#release) return false;
      this.releaseRoom();
      return this.#place(name, write);
    }
  }

  #problem(cause: unknown): string {
    return `${this.#dir}: the output folder cannot be written (${messageOf(cause)}). Make room, or choose another with --out.`;
  }
}

function isOurResult(path: string): boolean {
  return existsSync(path) && readFileSync(path, "utf8").includes('"plan_sha256"');
}
