import { copyFileSync, existsSync, lstatSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { readDrawnTrace } from "../config/drawn-trace.ts";
import { messageOf, type ServiceLog, UsageError } from "../core/errors.ts";
import { sha256 } from "../core/hashes.ts";
import type { Result } from "../core/result.ts";
import type { Trace } from "../core/trace.ts";
import { evidenceMarkdown } from "../report/evidence.ts";
import { resultHtml, undrawnHtml } from "../report/html/page.ts";
import { resultJunit } from "../report/junit.ts";
import { resultMarkdown } from "../report/markdown.ts";
import type { Secrets } from "../workload/secrets.ts";
import { lockFolder } from "./folder-lock.ts";
import { Manifest } from "./manifest.ts";
import { foreignFilesError, isWholeTrace, ownFiles, REPORT_FILES } from "./own-files.ts";
import { redactTrace } from "./redact.ts";
import { traceFile } from "./trace-text.ts";
import { placeWhole, removeDeadDrafts, reserveRoom } from "./whole-files.ts";

export { REPORT_FILES };

/** A run's output folder, which no other process may use until it is disposed of. Each file appears whole or not at all. */
export class OutputFolder implements Disposable {
  /** Both relative to the folder. */
  readonly traces: string[] = [];
  readonly logFiles: string[] = [];
  readonly #dir: string;
  readonly #traceCopies: string | undefined;
  readonly #secrets: Secrets;
  readonly #manifest: Manifest;
  /** `trace_dir` is our own `traces`, so those are the user's to keep. */
  readonly #keepsTraces: boolean;
  #unlock: (() => void) | undefined;
  #onFailure: ((problem: string) => void) | undefined;
  #release: (() => void) | undefined;

  /** `isRedrawn` if the result in it is the one to be written again, which must not be lost meanwhile. */
  constructor(dir: string, traceCopies: string | undefined, secrets: Secrets, isRedrawn: boolean = false) {
    this.#dir = dir;
    this.#traceCopies = traceCopies;
    this.#secrets = secrets;
    try {
      // A folder that was there already is the user's, and hiding it from git could hide their own files.
      if (!existsSync(dir)) placeWhole(join(dir, ".gitignore"), (draft) => writeFileSync(draft, "*\n"));
      this.#unlock = lockFolder(dir);
      this.#manifest = new Manifest(dir);
      this.#keepsTraces = traceCopies !== undefined && realPath(traceCopies) === realPath(join(dir, "traces"));
      const own = ownFiles(dir, this.#manifest).filter((path) => !this.#isKept(path));
      // First, so that a kill halfway through the clearing leaves no file that the next run cannot tell for ours.
      this.#manifest.reset(own);
      if (!isRedrawn) {
        // A run that is killed must not leave an earlier run's verdict to be read as its own.
        for (const path of own) rmSync(join(dir, path));
        this.#manifest.reset([]);
      }
      for (const folder of ["", "traces", "logs"].map((name) => join(dir, name)).filter(existsSync))
        removeDeadDrafts(folder);
    } catch (cause) {
      this.#unlock?.();
      throw cause instanceof UsageError ? cause : new UsageError(this.#problem(cause), { cause });
    }
  }

  [Symbol.dispose](): void {
    this.releaseRoom();
    this.#unlock?.();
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
    for (const name of REPORT_FILES) if (this.#manifest.owns(name)) rmSync(join(this.#dir, name));
  }

  /** Returns its path, relative to the folder. */
  writeTrace(trace: Trace): string {
    const { name, text } = traceFile(redactTrace(trace, this.#secrets));
    const path = `traces/${name}`;
    if (this.#write(path, text)) this.traces.push(path);
    const copy = this.#traceCopies && join(this.#traceCopies, name);
    if (copy && isFree(copy)) this.#attempt(() => placeWhole(copy, (draft) => writeFileSync(draft, text)));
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
  #place(path: string, write: (draft: string) => void): boolean {
    const file = resolve(this.#dir, path);
    return this.#attempt(() => {
      // The user may have put a file here since the run began.
      if (!this.#manifest.owns(path) && !isFree(file)) throw foreignFilesError(this.#dir, [path], this.#manifest);
      placeWhole(file, (draft) => {
        write(draft);
        if (!this.#isKept(path)) this.#manifest.note(path, draft);
      });
    });
  }

  #isKept(path: string): boolean {
    return this.#keepsTraces && path.startsWith("traces/");
  }

  #attempt(write: () => void): boolean {
    try {
      write();
      return true;
    } catch (cause) {
      if (!this.#onFailure) throw cause;
      this.#onFailure(this.#problem(cause));
      if (!this.#release) return false;
      this.releaseRoom();
      return this.#attempt(write);
    }
  }

  #problem(cause: unknown): string {
    if (cause instanceof UsageError) return cause.message;
    return `${this.#dir}: the output folder cannot be written (${messageOf(cause)}). Make room, or choose another with --out.`;
  }
}

/** A whole trace differs from another of its name only in what its replays gave. */
function isFree(file: string): boolean {
  return !lstatSync(file, { throwIfNoEntry: false }) || isWholeTrace(file);
}

/** For a path that may not exist yet. */
function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}
