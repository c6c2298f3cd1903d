import type { Executor } from "../trial/executor.ts";
import { firstLane } from "./first-lane.ts";
import { watch, type Watched } from "./watch.ts";
import type { Workshop } from "./workshop.ts";

/** `readyAtMs` is by `performance.now`. */
export type Survey = Watched & { first: Executor; readyAtMs: number };

/** Starts the first stack and watches it. */
export async function survey(
  workshop: Workshop,
  isWorkloadImplied: boolean,
  note: (text: string) => void,
): Promise<Survey> {
  const { rules, lanes, emit } = workshop;
  const first = await firstLane(workshop, isWorkloadImplied, note);
  const readyAtMs = performance.now();
  emit({ type: "phase", phase: "watch" });
  const [watched] = await Promise.all([
    watch(workshop, first),
    lanes.measure(first).then(() => rules.config.explore.length > 0 && lanes.prepareNext()),
  ]);
  return { ...watched, first, readyAtMs };
}
