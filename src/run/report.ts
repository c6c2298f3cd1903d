import { UsageError } from "../model/errors.js";
import type { Result } from "../model/result.js";
import type { ReportOptions, Surroundings } from "./options.js";

/** Merges shards, or takes one whole result; compares, gates, and writes the output folder. It throws only `UsageError`. */
export async function reportResults(
  _options: ReportOptions,
  _surroundings: Pick<Surroundings, "cwd" | "command">,
): Promise<Result> {
  throw new UsageError("report is not available yet.");
}
