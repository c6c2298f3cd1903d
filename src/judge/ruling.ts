import type { Step } from "../model/action.ts";
import type { ServiceLog } from "../model/errors.ts";
import type { Failure } from "../model/failure.ts";
import type { Unconfirmed } from "../model/result.ts";
import type { Candidate } from "./tally.ts";

/** What confirmation made of the sightings of one bug. */
export type Ruling = {
  sightings: Candidate[];
  outcome: "confirmed" | Unconfirmed["why"];
  /** The smallest script that fails so, and its failure. */
  script: readonly Step[];
  failure: Failure;
  logs: ServiceLog[];
  trace: string;
  replay: { attempted: number; reproduced: number };
};

/** A ruling from the first sighting alone. */
export function unconfirmed(
  sightings: Candidate[],
  outcome: Unconfirmed["why"],
  attempted: number = 0,
  reproduced: number = 0,
): Ruling {
  const { script, failure, logs, trace } = sightings[0]!;
  return { sightings, outcome, script, failure, logs, trace, replay: { attempted, reproduced } };
}
