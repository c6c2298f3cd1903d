import type { Config } from "../../model/config.ts";
import { faultName, faultTarget, serviceDowned } from "../../model/fault-action.ts";
import { isPhase, type Scenario, scenarioTarget } from "../../model/scenario.ts";
import type { Seen } from "../../model/seen.ts";
import type { ActionRecord } from "../../model/trace.ts";
import { crashes, isCalled, metTraffic, type Symptom, THROTTLES, type Verdict } from "../verdict.ts";

/** `idle` says why the method earns nothing, and `missed` are the faults that hit nothing while others did. */
export type ScenarioVerdict = { verdict: Verdict; idle: string | undefined; missed: string[] };

/** Judges one run of a scenario from its records alone. Whether it held is the executor's finding, not decided here. */
export function judgeScenario(
  scenario: Scenario,
  records: readonly ActionRecord[],
  seen: Seen,
  { request_timeout }: Pick<Config, "request_timeout">,
): ScenarioVerdict {
  const { result } = records.at(-1)!;
  const { activities = [], probes = [], expectations = [], hung = [] } = result.scenario ?? {};
  const planned = records.filter((record) => record.kind === "fault");
  const faults = planned.filter((fault) => fault.result.injected && metTraffic(faultTarget(fault)!, result, seen));
  const missed = planned
    .filter((fault) => !faults.includes(fault))
    .map((fault) => `${faultName(fault)} on ${faultTarget(fault)}`);

  const idlePhase = scenario.method
    .map((step, index) => ({ step, index }))
    .find(
      ({ step, index }) => isPhase(step) && step.targets.length > 0 && !faults.some(({ phase }) => phase === index),
    );
  const hasActed = activities.some(({ part, passed }) => part === "method" && passed);
  const idle = idlePhase
    ? planned.some(({ phase }) => phase === idlePhase.index)
      ? `The faults of "${idlePhase.step.name}" hit no traffic. Send a request that uses their target, as a probe or under during.`
      : `No traffic was seen on the link that "${idlePhase.step.name}" names. List a request that uses it, or give its port.`
    : faults.length === 0 && !hasActed
      ? "Its method has no fault, and no activity that succeeded."
      : undefined;
  const faultsInjected = faults.filter((fault) => !fault.result.skipped).length;
  const verdict: Verdict = { targets: [], faultsInjected, tested: [], symptoms: [], writesReadBack: 0, checksRun: 0 };
  if (idle || result.failure_kind === "scenario_aborted") return { verdict, idle, missed };

  Object.assign(verdict, {
    targets: [scenarioTarget(scenario.name)],
    reached: [...new Set(faults.map((fault) => faultTarget(fault)!))],
    tested: ["recovers"],
    writesReadBack: result.writes_read_back ?? 0,
    checksRun:
      (result.checks_run ?? 0) + activities.filter(({ part, passed }) => part === "integrity" && passed).length,
  });
  if (verdict.writesReadBack + verdict.checksRun > 0) verdict.tested.push("keeps_data");

  // Nobody can answer for an edge that we have cut, or for the very service that we call. What an activity hits, we cannot know.
  const downed = faults.flatMap((fault) => serviceDowned(fault) ?? []);
  const isInside = faults.length > 0 && !hasActed && !faults.some(({ params }) => "edge" in params);
  if (!isInside || downed.some((service) => isCalled(service, seen))) return { verdict, idle, missed };
  verdict.tested.push("contains");
  verdict.symptoms.push(...crashes(result, downed));

  // The user's own time limit for a request outranks its time-out.
  const [hang] = hung.filter((name) => !expectations.some(({ claim }) => claim.startsWith(`"${name}" `)));
  const couldHang = faults.some(
    ({ result: { in_place: held } }) => held && held.until_s! - held.from_s >= request_timeout,
  );
  if ((hang || (couldHang && probes.length > 0)) && !faults.some((fault) => THROTTLES.includes(faultName(fault)))) {
    verdict.tested.push("fails_fast");
    const symptom = (victim: string): Symptom => ({
      kind: "hang",
      victim,
      evidence: `"${victim}" had no answer within its time-out`,
    });
    if (hang) verdict.symptoms.push(symptom(hang));
  }
  return { verdict, idle, missed };
}
