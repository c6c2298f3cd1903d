import { sleepUntil } from "./alarm.ts";

export interface FaultPhase<Fault> {
  /** Without one, the phase lasts until the run is stopped. */
  durationMs?: number;
  /** All that apply in this phase, in chain order. Whatever they don't name is healthy. */
  faults: Fault[];
}

export interface PhaseDriver<Fault, Active> {
  inject(fault: Fault): Active | Promise<Active>;
  lift(active: Active): void | Promise<void>;
  /** The phase's faults are in place, and those of the phase before are gone. */
  started(index: number, active: Active[]): void | Promise<void>;
  /** The phase's faults have been lifted. */
  completed(index: number, active: Active[]): void | Promise<void>;
}

/** Runs phases one after another, until they end or the signal aborts. However it ends, no fault stays in place. */
export async function runPhases<Fault, Active>(
  phases: FaultPhase<Fault>[],
  driver: PhaseDriver<Fault, Active>,
  signal: AbortSignal,
): Promise<void> {
  const inPlace = new Set<Active>();
  // Last first, so that bytes which one fault lets go don't run into another that is about to be lifted.
  const lift = async (faults: Active[]): Promise<void> => {
    for (const active of faults.toReversed()) if (inPlace.delete(active)) await driver.lift(active);
  };
  let current: { index: number; active: Active[] } | undefined;
  const complete = async (): Promise<void> => {
    if (!current) return;
    await lift(current.active);
    await driver.completed(current.index, current.active);
  };

  // Each deadline counts from the start of the run, so lateness doesn't build up.
  let endsAtMs = performance.now();
  try {
    for (const [index, { durationMs = Infinity, faults }] of phases.entries()) {
      if (signal.aborted) break;
      const active: Active[] = [];
      for (const fault of faults) {
        const injected = await driver.inject(fault);
        inPlace.add(injected);
        active.push(injected);
      }
      // The new faults go in before the old come out, or held bytes would slip through between two blackholes.
      await complete();
      current = { index, active };
      await driver.started(index, active);
      await sleepUntil((endsAtMs += durationMs), signal);
    }
    await complete();
  } finally {
    await lift([...inPlace]);
  }
}
