import { parseExact } from "../core/exact-number.ts";
import { sha256 } from "../core/hashes.ts";
import type { Trace } from "../core/trace.ts";

export const TRACE_NAME = /^compose-\d+-[\da-f]{12}\.json$/;

const HASH_CHARS = 12;

/** A trace's file. Its name holds a hash of all but `replay`, which is filled in later. */
export function traceFile({ actions, ...rest }: Trace): { name: string; text: string } {
  // One action a line keeps a long trace small, and easy to search.
  const lines = actions
    .map(({ index, kind, name, ...others }) => `    ${JSON.stringify({ index, kind, name, ...others })}`)
    .join(",\n");
  const hash = sha256(JSON.stringify({ ...rest, replay: null }) + lines).slice(0, HASH_CHARS);
  return {
    name: `compose-${rest.seed}-${hash}.json`,
    text: `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "actions": [\n${lines}\n  ]\n}\n`,
  };
}

/** The trace in a file, if the file is just what we would have written under that name. */
export function intactTrace(name: string, text: string): Trace | undefined {
  try {
    const trace = parseExact(text) as unknown as Trace;
    const again = traceFile(trace);
    return again.name === name && again.text === text ? trace : undefined;
  } catch {
    return undefined;
  }
}
