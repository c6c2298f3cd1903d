import { USAGE_KINDS } from "../model/failure.ts";
import type { Executor } from "../trial/executor.ts";
import { firstLane } from "./first-lane.ts";
import { Halt } from "./halt.ts";
import { watch, type Watched } from "./watch.ts";
import type { Workshop } from "./workshop.ts";

/** `readyAtMs` is by `performance.now`. */
export type Survey = Watched & { first: Executor; readyAtMs: number };

/** Starts the first stack and watches it. One that fails after a hurried start may only need its own pace, and gets it. */
export async function survey(
  workshop: Workshop,
  isWorkloadImplied: boolean,
  note: (text: string) => void,
): Promise<Survey> {
  const { rules, lanes, factory, emit } = workshop;
  const { config } = rules;
  const { base_url } = config;
  const attempt = async (): Promise<Survey> => {
    const first = await firstLane(workshop, isWorkloadImplied, note);
    const readyAtMs = performance.now();
    emit({ type: "phase", phase: "watch" });
    const [watched] = await Promise.all([
      watch(workshop, first),
      lanes.measure(first).then(() => config.explore.length > 0 && lanes.prepareNext()),
    ]);
    return { ...watched, first, readyAtMs };
  };

  try {
    return await attempt();
  } catch (error) {
    if (!(error instanceof Halt) || !workshop.hasHurried || USAGE_KINDS.some((kind) => kind === error.detail.kind))
      throw error;
    // Nothing that was learnt from that stack can be trusted.
    workshop.mayHurry = false;
    config.base_url = base_url;
    rules.watched = { background: [], breakers: {} };
    factory.dropSnapshot();
    const second = await attempt();
    note(
      "The stack failed when its services started as soon as their dependencies were healthy, so each start waits for the checks' intervals.",
    );
    return second;
  }
}
