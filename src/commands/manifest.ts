import { hash } from "node:crypto";
import { appendFileSync, lstatSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { placeWhole } from "./whole-files.ts";

export const MANIFEST = ".chaos-files";

const HEADING = "# The files that chaos-action wrote here, by their SHA-256. It replaces and deletes no others.";

/** Which files of an output folder we wrote, and with what content. */
export class Manifest {
  /** Released versions wrote none, and an artifact holds no hidden files. */
  readonly state: "missing" | "ours" | "foreign";
  readonly #dir: string;
  /** Every content that a path has had, since a run may be killed between noting a file and placing it. */
  readonly #hashes = new Map<string, Set<string>>();

  constructor(dir: string) {
    this.#dir = dir;
    const stats = lstatSync(join(dir, MANIFEST), { throwIfNoEntry: false });
    const text = stats?.isFile() ? readFileSync(join(dir, MANIFEST), "utf8") : "";
    const [heading, ...lines] = text.split(/\r?\n/);
    this.state = !stats ? "missing" : heading === HEADING ? "ours" : "foreign";
    for (const line of lines) {
      const [, digest, path] = /^([\da-f]{64}) {2}(.+)$/.exec(line) ?? [];
      if (digest && path) this.#remember(path, digest);
    }
  }

  lists(path: string): boolean {
    return this.#hashes.has(path);
  }

  /** Whether the file is there, and as we wrote it. */
  owns(path: string): boolean {
    const file = join(this.#dir, path);
    if (!this.lists(path) || !lstatSync(file, { throwIfNoEntry: false })?.isFile()) return false;
    return this.#hashes.get(path)!.has(digestOf(file));
  }

  /** Notes that the draft is about to take the path. */
  note(path: string, draft: string): void {
    const digest = digestOf(draft);
    if (this.#hashes.get(path)?.has(digest)) return;
    // The line break comes first, since a full disk may have cut the line before.
    appendFileSync(join(this.#dir, MANIFEST), `\n${digest}  ${path}`);
    this.#remember(path, digest);
  }

  /** From now on just these files are ours, as they are now. */
  reset(paths: string[]): void {
    const entries = paths.map((path): [string, string] => [path, digestOf(join(this.#dir, path))]);
    const text = [HEADING, ...entries.map(([path, digest]) => `${digest}  ${path}`)].join("\n");
    placeWhole(join(this.#dir, MANIFEST), (draft) => writeFileSync(draft, text));
    this.#hashes.clear();
    for (const [path, digest] of entries) this.#remember(path, digest);
  }

  #remember(path: string, digest: string): void {
    this.#hashes.set(path, (this.#hashes.get(path) ?? new Set<string>()).add(digest));
  }
}

function digestOf(file: string): string {
  return hash("sha256", readFileSync(file));
}
