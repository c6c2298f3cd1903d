import type { z } from "zod";
import type { Request } from "../../core/config.ts";
import { explainIssues, type Path, type Problem } from "../../config/problems.ts";

/** What an experiment is read against. */
export type Context = {
  env: NodeJS.ProcessEnv;
  /** Where its processes run. */
  dir: string;
  /** Its file, relative to `dir`. */
  file: string;
  /** For a process with no time-out of its own. */
  longestS: number;
};

/** One reading of an experiment. It goes on past a problem, so that the user hears of them all at once. */
export class Reading {
  readonly context: Context;
  readonly problems: Problem[] = [];
  /** Where the provider of each request stands. */
  readonly places = new Map<Request, Path>();
  readonly #said = new Set<string>();

  constructor(context: Context) {
    this.context = context;
  }

  refuse(path: Path, message: string): undefined {
    // An activity is read again for each `ref` to it.
    const key = JSON.stringify([path, message]);
    if (!this.#said.has(key)) this.problems.push({ path, message });
    this.#said.add(key);
    return undefined;
  }

  parse<T>(schema: z.ZodType<T>, value: unknown, at: Path): T | undefined {
    const parsed = schema.safeParse(value, { reportInput: true });
    for (const { path, message } of explainIssues(parsed.error?.issues ?? [], schema))
      this.refuse([...at, ...path], message);
    return parsed.data;
  }
}
