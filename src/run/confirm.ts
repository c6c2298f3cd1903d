import { type Ruling, unconfirmed } from "../judge/ruling.ts";
import type { Sighting } from "../judge/tally.ts";
import { type Failure, wrongStatusOf } from "../model/failure.ts";
import { distinctFaults, scenarioIn } from "../model/fault-action.ts";
import { likelyPasts, smallerScripts } from "../plan/shrink.ts";
import { type Inquiry, rerun, type Rerun, together } from "./rerun.ts";
import { hasGotPast, isAlike, type Lead, probe, shrink } from "./shrink.ts";

const MOST_SIGHTINGS_TRIED = 2;

/** Replays, shrinks and controls the sightings of one bug. `early` has confirmed it already, from one trial. */
export async function confirm(inquiry: Inquiry, sightings: Sighting[], early?: Ruling): Promise<Ruling> {
  const { workshop, hasTime } = inquiry;
  const replayed = early?.sightings.map(trialOf) ?? [];
  const usable = sightings
    .filter((sighting) => !sighting.failure.excuse && !replayed.includes(trialOf(sighting)))
    .slice(0, MOST_SIGHTINGS_TRIED - replayed.length);
  /** If only some of its replays failed, another trial that showed the bug may give a surer trace. */
  let surest = early && { ...early, sightings };
  if (usable.length === 0) return surest ?? unconfirmed(sightings, sightings[0]!.failure.excuse!);
  const first = usable[0]!;
  // Each trial alone first. Only then with what went before it on its stack.
  const tries = [
    ...usable.map((sighting) => ({ sighting, script: sighting.script })),
    ...likelyPasts(first.history).map((past) => ({ sighting: first, script: [...past, ...first.script] })),
  ].filter(({ script }) => distinctFaults(script).length > 0 || scenarioIn(script) !== undefined);
  if (tries.length === 0) return surest ?? unconfirmed(sightings, "needs_no_fault");

  let attempted = 0;
  for (const [index, { sighting, script }] of tries.entries()) {
    if (surest && (isSteady(surest) || script !== sighting.script || !hasTime())) break;
    if (index > 0 && !hasTime()) return unconfirmed(sightings, "no_time", attempted);
    let leads: Lead[] = [{ script, leadS: sighting.leadS }];
    if (!workshop.rules.config.attach && smallerScripts(script).length > 0) {
      // A short script is worth its replays anyway. One with a past must first show that it reproduces.
      const whole = script === sighting.script ? leads[0] : await probe(inquiry, script, sighting.failure);
      const smallest = whole && (await shrink(inquiry, whole, sighting.failure));
      leads = whole && smallest ? [...new Set([smallest, whole])] : [];
      attempted += Number(!whole);
    }
    for (const lead of leads) {
      const ruling = await replayAndControl(inquiry, sightings, sighting.failure, lead);
      const { outcome, replay } = ruling;
      if (outcome !== "confirmed" && outcome !== "not_reproduced") return surest ?? ruling;
      if (isSteady(ruling)) return ruling;
      if (replay.reproduced > (surest?.replay.reproduced ?? 0)) surest = ruling;
      attempted += replay.attempted;
    }
  }
  return surest ?? unconfirmed(sightings, "not_reproduced", attempted);
}

function trialOf({ script }: Sighting): string | undefined {
  return script[0]?.trial;
}

function isSteady({ outcome, replay }: Ruling): boolean {
  return outcome === "confirmed" && replay.reproduced === replay.attempted;
}

/** A finding reproduces on fresh stacks, and goes away without its faults. */
async function replayAndControl(
  inquiry: Inquiry,
  sightings: Sighting[],
  expected: Failure,
  { script, leadS }: Lead,
): Promise<Ruling> {
  const { workshop } = inquiry;
  const { replay_attempts: attempted } = workshop.rules.config;
  // The control takes as long as the failure did, or an expiring token would pass for a finding.
  // A burst that leaves the stack down is itself the fault. Wrong data or a 4xx after one may only be a full first page or a
  // quota used up, so then it stays in.
  const isCalm = !expected.data && Math.floor(wrongStatusOf(expected) / 100) !== 4;
  const control = (): Promise<Rerun> => rerun(inquiry, script, { isFair: true, isControl: true, isCalm }, leadS);
  const replayOnce = (): Promise<Rerun> => rerun(inquiry, script, { isFair: true });
  // A promise may be about time, and a load takes the whole machine.
  const isLoaded = workshop.rules.config.scenarios.some(({ name, load }) => load && name === scenarioIn(script));
  const runAll = expected.kind === "broken_expectation" || isLoaded ? inTurn : atOnce;
  const runs = await runAll([...Array.from({ length: attempted }, () => replayOnce), control]);
  const [replays, controls] = [runs.slice(0, -1), runs.slice(-1)];

  const signatures = replays.map(({ trace }) => trace.failure_signature);
  const countOf = ({ trace }: Rerun): number =>
    signatures.filter((signature) => signature === trace.failure_signature).length;
  const [best] = replays
    .filter(({ failure }) => isAlike(expected, failure))
    .toSorted((a, b) => countOf(b) - countOf(a));
  if (!best) return unconfirmed(sightings, "not_reproduced", attempted);
  const replay = { attempted, reproduced: countOf(best) };
  const failsToo = ({ failure }: Rerun): boolean => failure !== undefined && !hasGotPast(failure, best.failure!);
  // What fails only now and then may have passed one control by luck.
  if (replay.reproduced < attempted && !controls.some(failsToo))
    controls.push(...(await runAll(Array.from({ length: attempted }, () => control))));
  // A promise that is broken every time is broken, whatever the cause. One that is broken now and then with no fault is flaky.
  const isBrokenAnyway = controls.some(({ trace }) => {
    const measured = trace.actions.findLast(({ kind }) => kind === "scenario")?.result.scenario;
    return measured?.broken_by.includes(best.failure!.evidence[0] ?? "");
  });
  if (isBrokenAnyway)
    best.failure!.evidence.push("It is broken with the method left out too, so the faults are not the cause");
  if (controls.some(failsToo) || (isBrokenAnyway && replay.reproduced < attempted))
    return unconfirmed(sightings, "needs_no_fault", attempted, replay.reproduced);

  const trace = workshop.output.writeTrace({
    ...best.trace,
    replay: { ...replay, expected_signature: best.trace.failure_signature, observed_signatures: signatures },
  });
  return { sightings, outcome: "confirmed", script, failure: best.failure!, logs: best.logs, trace, replay };
}

function atOnce(runs: (() => Promise<Rerun>)[]): Promise<Rerun[]> {
  return together(runs.map((run) => run()));
}

async function inTurn(runs: (() => Promise<Rerun>)[]): Promise<Rerun[]> {
  const done: Rerun[] = [];
  for (const run of runs) done.push(await run());
  return done;
}
