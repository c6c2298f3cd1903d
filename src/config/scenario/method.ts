import { faultNamed } from "../../faults/index.ts";
import { parseLinkPattern } from "../../core/link-pattern.ts";
import type { Activity, Expectation, MethodStep, Pacing, Strike } from "../../core/scenario.ts";
import type { Path } from "../problems.ts";
import type { CallReader } from "./calls.ts";
import type { WrittenActivity, WrittenExpectation, WrittenStep, WrittenStrike } from "./schema.ts";

/** An activity may be a migration or a fail-over, which no `request_timeout` was meant for. */
export const ACTIVITY_TIMEOUT_S = 60;

const STRIKE_KEYS = ["link", "service", "faults"];
const PHASE_KEYS = [
  ...STRIKE_KEYS,
  "targets",
  "duration",
  "during",
  "name",
  "background",
  "pause_before",
  "pause_after",
];
const ONLY_PHASE_KEYS = ["link", "faults", "targets", "duration", "during"];

export function stepOf(written: WrittenStep, index: number, calls: CallReader, requestTimeoutS: number): MethodStep {
  const path = ["method", index];
  if (!ONLY_PHASE_KEYS.some((key) => key in written)) return activityOf(written, path, calls, ACTIVITY_TIMEOUT_S);
  const phaseKey = ONLY_PHASE_KEYS.find((key) => key in written);
  for (const key of Object.keys(written).filter((candidate) => !PHASE_KEYS.includes(candidate)))
    calls.refuse(
      [...path, key],
      `this is for an activity, and \`${phaseKey}\` makes this step a phase. Make them two steps.`,
    );
  return {
    name: written.name ?? `phase ${index + 1}`,
    targets: [
      ...(STRIKE_KEYS.some((key) => key in written) ? [strikeOf(written, path, calls)] : []),
      ...(written.targets ?? []).map((target, at) => strikeOf(target, [...path, "targets", at], calls)),
    ].flat(),
    duration: written.duration,
    during: expectationsOf(written.during ?? [], [...path, "during"], calls, requestTimeoutS),
    ...pacingOf(written),
  };
}

export function activityOf(written: WrittenActivity, path: Path, calls: CallReader, timeoutS: number): Activity {
  return calls.read(written, path, timeoutS, { ...pacingOf(written), judged: written.judged ?? true });
}

export function expectationsOf(
  all: WrittenExpectation[],
  at: Path,
  calls: CallReader,
  timeoutS: number,
): Expectation[] {
  return all.map((written, index) => {
    const { within, fails_within, whole_body = false, echo_headers = [] } = written;
    const path = [...at, index];
    if (fails_within !== undefined && (within !== undefined || whole_body || echo_headers.length > 0))
      calls.refuse(
        [...path, "fails_within"],
        "a call that must fail cannot also have within, whole_body or echo_headers. Remove one.",
      );
    return calls.read(written, path, timeoutS, { within, fails_within, whole_body, echo_headers });
  });
}

function pacingOf({ background = false, pause_before = 0, pause_after = 0 }: WrittenActivity): Pacing {
  return { background, pause_before, pause_after };
}

function strikeOf(written: WrittenStrike, path: Path, calls: CallReader): Strike[] {
  if (written.faults?.length === 0) return [];
  const { link, service, faults = [] } = written;
  const onService = faults.filter(({ type }) => faultNamed(type)?.on === "service");
  const onLink = faults.filter((fault) => !onService.includes(fault));
  const refuse = (key: string, message: string): Strike[] => {
    calls.refuse([...path, key], message);
    return [];
  };
  if (link !== undefined && service !== undefined)
    return refuse("service", "a target is a link or a service. To hit both, list them under `targets`.");
  if (faults.length === 0)
    return refuse("faults", "missing. Give a list such as [{ type: latency, ms: 500 }] or [kill].");
  if (service !== undefined) {
    if (onLink[0])
      return refuse("faults", `${onLink[0].type} is a fault on a link. Name one, as in \`link: api -> ${service}\`.`);
    return onService.length > 1
      ? refuse("faults", "a service takes one fault at a time. Give each a phase of its own.")
      : [{ service, faults: onService }];
  }
  if (link === undefined) return refuse("faults", "they have no target. Add `link` or `service`.");
  if (onService[0])
    return refuse("faults", `${onService[0].type} is a fault on a service. Write \`service\` in place of \`link\`.`);
  return parseLinkPattern(link)
    ? [{ link, faults: onLink }]
    : refuse("link", "expected a link such as api -> db, api -> db:5432 or edge.");
}
