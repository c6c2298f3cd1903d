import { readFileSync } from "node:fs";

/** Reads a GITHUB_OUTPUT or GITHUB_STATE file. */
export function readRunnerFile(file: string): Record<string, string> {
  const entries = readFileSync(file, "utf8").matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm);
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
}
