import { type ProbeRecovery, recoveryOfProbe } from "../../judge/scenario/probe.ts";
import type { Marks } from "../../judge/scenario/log.ts";
import type { Miss } from "../../model/failure.ts";
import { brokenExpectation } from "./expectation.ts";
import type { ProbeSampler } from "./probes.ts";
import type { Stage } from "./stage.ts";

/** However far apart samples are, this many must fit in before a probe can be given up. */
const LEAST_RUN = 6;

/** `down`: the stack does not answer as it should. `late`: it does, and broke the promised recovery time. */
export type PostMisses = { down?: Miss; late?: Miss };

/** Samples on after the heal, until every probe has been back in its band for long enough, or the time is up. */
export async function awaitProbes(stage: Stage, samplers: ProbeSampler[], marks: Marks): Promise<PostMisses> {
  const { scene, scenario } = stage;
  const { duration, recovers_within: promisedS } = scenario.post;
  const recoveries = (): (ProbeRecovery & { sampler: ProbeSampler })[] =>
    samplers.map((sampler) => ({ ...recoveryOfProbe(sampler, scenario, marks, samplers.length), sampler }));
  // A probe that answers, though slowly, is waited for like one that fails, but is no failure in the end.
  const slow: Miss = { kind: "request_error", message: "a probe is still slow", evidence: [], victim: "" };
  const attempt = async (): Promise<Miss | undefined> => {
    await Promise.all(samplers.map((sampler) => sampler.settled()));
    const waiting = recoveries().filter(({ recoveryS }) => recoveryS === null);
    const down = waiting.find(({ answers, sampler }) => !answers && sampler.lastMiss);
    return down?.sampler.lastMiss ?? (waiting.length > 0 ? slow : undefined);
  };
  scene.resetClock();
  const limitS = (): number => Math.max(scene.recoveryS, promisedS ?? 0) + duration + LEAST_RUN * scenario.interval;
  const miss = await scene.insist(attempt, { result: {}, limitS });
  if (miss && miss !== slow) return { down: miss };

  const late = recoveries().filter(({ recoveryS }) => promisedS !== undefined && (recoveryS ?? Infinity) > promisedS);
  const evidence = late.map(({ recoveryS, sampler: { probe } }) =>
    recoveryS === null
      ? `"${probe.name}" answers, but never came back to its usual latency`
      : `"${probe.name}" recovered ${recoveryS}s after the heal`,
  );
  return late.length > 0 ? { late: brokenExpectation(`the probes recover within ${promisedS}s`, evidence) } : {};
}

/** Each check gets the time that the stack has to recover, since work that was held up may still be catching up. */
export async function checkIntegrity(stage: Stage): Promise<Miss | undefined> {
  const { scene, caller, scenario } = stage;
  for (const check of scenario.post.integrity) {
    const miss = await stage.record(check, "integrity", async () => {
      const attempt = async (): Promise<Miss | undefined> =>
        (await caller.send(check, { values: scene.session.values, env: scene.session.ackedEnv() })).miss;
      return { result: {}, miss: await scene.insist(attempt, { result: {} }) };
    });
    if (!miss) continue;
    if (miss.kind === "service_down" || miss.kind === "template_error") return miss;
    return { ...miss, victim: check.name, data: miss.kind === "request_error" ? undefined : "failed_check" };
  }
  return undefined;
}
