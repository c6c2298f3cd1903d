import { type Call, isPhase, type Probe } from "../../model/scenario.ts";
import { callsOf } from "../../model/scenario-calls.ts";
import { namedByLoad } from "./load.ts";
import { Aborted, type Stage } from "./stage.ts";

/** `leftOut` are the optional probes that cannot be relied on, and `calmBodies` the hashes that `whole_body` may need. */
export type Prepared = { probes: Probe[]; leftOut: string[]; calmBodies: Map<Call, string | undefined> };

/** Gives the scenario's calls the values that they need, and sees that its probes hold with no fault. */
export async function prepare(stage: Stage): Promise<Prepared> {
  const { scenario, caller, scene } = stage;
  const setupMiss = await stage.actAll(scenario.setup, "setup");
  if (setupMiss) throw new Aborted("its setup failed", setupMiss);
  await renewValues(stage);

  const prepared: Prepared = { probes: [], leftOut: [], calmBodies: new Map() };
  const { values } = scene.session;
  for (const probe of scenario.probes) {
    const canBeOutdated = scene.rules.watched.breakers[probe.name]?.length;
    const { miss } = await caller.sendPatiently(probe, { values });
    if (miss && !probe.optional) throw new Aborted(`the probe "${probe.name}" fails with no fault`, miss);
    if (miss || (probe.optional && canBeOutdated)) prepared.leftOut.push(probe.name);
    else prepared.probes.push(probe);
  }
  for (const expectation of [...scenario.during, ...scenario.method.filter(isPhase).flatMap(({ during }) => during)]) {
    const { name, whole_body, fails_within } = expectation;
    if (!(whole_body || fails_within) || caller.requestOf(expectation)?.repeatable === false) continue;
    const { result, miss } = await caller.sendPatiently(expectation, { values });
    prepared.calmBodies.set(expectation, result.body_sha256);
    // It may need a value that only the method captures.
    if (fails_within && miss && miss.kind !== "template_error")
      throw new Aborted(`"${name}" fails with no fault too, so its \`fails_within\` would prove nothing`, miss);
  }
  return prepared;
}

/** The last round may have paid, changed or deleted what a call is about, so what leads up to that call is sent again. */
async function renewValues(stage: Stage): Promise<void> {
  const { scenario, caller, scene } = stage;
  const { session, rules } = scene;
  const { flow, watched } = rules;
  const needy = callsOf({ ...scenario, probes: scenario.probes.filter(({ optional }) => !optional) })
    .flatMap((call) => caller.requestOf(call) ?? [])
    .map((request) => flow.round.find(({ name }) => name === request.name) ?? request)
    .concat(namedByLoad(stage))
    .filter(({ requires }) => requires.length > 0)
    .filter(
      (request) => !session.canSend(request) || flow.worksOnce(request) || watched.breakers[request.name]?.length,
    );
  const leads = new Set(needy.flatMap((request) => flow.lead(request)));
  for (const request of flow.round.filter((candidate) => leads.has(candidate))) {
    const { miss } = await session.eventually(request, () => session.attempt(request, { isClean: true }));
    if (miss) throw new Aborted(`"${request.name}" fails with no fault`, miss);
  }
}
