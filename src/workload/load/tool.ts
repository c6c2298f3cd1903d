import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import type { LoadReport, ToolLoad } from "../../core/load.ts";
import type { LoadSample } from "./totals.ts";

/** A tool runs until we stop it. It is asked for a day, which no scenario outlasts. */
export const UNTIL_STOPPED_S = 86_400;

/** One run of a tool. `script` is absolute here. */
export type Job = ToolLoad & {
  /** Where the tool runs. */
  cwd: string;
  /** An empty folder for its output. */
  scratch: string;
  /** Ours and the lane's. */
  env: NodeJS.ProcessEnv;
};

/** How to drive one load tool. Each ends gracefully on SIGTERM, and times its samples by the wall clock. */
export type Tool = {
  /** Where to get it. */
  home: string;
  /** How a script aims at the lane, and how it is kept going. */
  advice: { aim: string; last: string };
  /** Writes what the tool needs into `scratch`, and says how to start it. */
  prepare(job: Job): { args: string[]; env: Record<string, string> };
  /** Reads its output as a stream, once it has ended. Throws if that is not whole. */
  read(scratch: string, add: (sample: LoadSample) => void): Promise<LoadReport["thresholds"]>;
};

export function linesOf(input: Readable): AsyncIterable<string> {
  return createInterface({ input, crlfDelay: Infinity });
}
