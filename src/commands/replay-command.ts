import { join } from "node:path";

/** A line to paste into a shell. `trace` is relative to `out`, and `command` is how the user calls us. */
export function replayCommand(
  trace: string,
  { out, composeFiles, command = ["chaos-action"] }: { out: string; composeFiles: string[]; command?: string[] },
): string {
  return shellLine([...command, "replay", join(out, trace), ...composeFiles.flatMap((file) => ["--file", file])]);
}

export function shellLine(words: string[]): string {
  return words.map((word) => (/^[\w./@:=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}
