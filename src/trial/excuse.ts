import type { Request } from "../model/config.ts";
import type { Excuse, Miss } from "../model/failure.ts";
import { serviceDowned } from "../model/fault-action.ts";
import { captured } from "../model/flow.ts";
import type { Refusal } from "../model/hub.ts";
import { pieces, templatesOf, UNIQUE } from "../model/template.ts";
import type { ActionRecord } from "../model/trace.ts";

const TOO_MANY_REQUESTS = 429;
const CONFLICTS = [400, 404, 409, 410, 412, 422];

// Some failures reproduce, and go away without the fault, and are still our doing or the config's.

/** `wasInDoubt`: an earlier send of this write got no acknowledgement, and may have happened. */
export function answerExcuse(request: Request, status: number | undefined, wasInDoubt: boolean): Excuse | undefined {
  if (status === undefined || request.run !== undefined) return undefined;
  if (status === TOO_MANY_REQUESTS) return "rate_limited";
  if (!wasInDoubt || status < 400 || status >= 500) return undefined;
  // It carries a version or a token that only its own lost reply could have renewed.
  if (captured(request).some((name) => request.requires.includes(name))) return "write_in_doubt";
  const isNewEachTime = pieces(JSON.stringify(templatesOf(request))).some(
    (piece) => "value" in piece && piece.value === UNIQUE,
  );
  return !isNewEachTime && CONFLICTS.includes(status) ? "write_in_doubt" : undefined;
}

/** The names that we refused to a service which had to boot again, if that could explain the miss. */
export function hostsMissed(miss: Miss, records: ActionRecord[], crashed: string[], refusals: Refusal[]): string[] {
  if (miss.data) return [];
  const rebooted = [
    ...crashed,
    ...records.flatMap((record) =>
      record.kind === "fault" && record.name !== "pause" ? (serviceDowned(record) ?? []) : [],
    ),
  ];
  return [
    ...new Set(
      refusals
        .filter(({ service, neededToBoot }) => neededToBoot && rebooted.includes(service))
        .map(({ name }) => name),
    ),
  ];
}
