import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Result } from "../../src/core/result.ts";
import { Manifest } from "../../src/commands/manifest.ts";

/** An output folder with the result, and a file for each trace and log that it names. A log holds its folder's name. */
export function writeRun(cwd: string, folder: string, result: Result): void {
  const files = [
    ["result.json", JSON.stringify(result, null, 2)],
    ...result.traces.map((path) => [path, '{ "actions": [] }']),
    ...result.log_files.map((path) => [path, folder]),
  ];
  for (const [path, text] of files) {
    const file = join(cwd, folder, path!);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text!);
  }
  // These traces are stubs, which their content would not show to be ours.
  new Manifest(join(cwd, folder)).reset(files.map(([path]) => path!));
}
