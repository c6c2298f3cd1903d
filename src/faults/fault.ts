import type { z } from "zod";
import type { Order } from "../core/history.ts";
import type { Hit } from "../core/trace.ts";
import type { Draft, PlanContext } from "../plan/context.ts";
import type { Capability, Stack } from "../stack/stack.ts";

/** How a fault tells of itself, for the history. */
export type FaultLog = {
  started(): void;
  /** It took effect. On a link, `hit` is the traffic that it met, and none means that it did not. */
  hit(hit?: Hit): void;
  /** For a fault that is over before its heal. */
  ended(): void;
};

export type ActiveFault = {
  hasHit(): Promise<boolean>;
  heal(): Promise<unknown>;
  /** For a fault on our own copy of the next response. */
  onResponse?: { answer: NonNullable<Order["answer"]>; delayS?: number };
};

/** All that there is to one kind of fault. */
export type FaultPackage<Params> = {
  name: string;
  /** An `exchange` is one turn on a link. A `response` is our own copy, which never reaches the app. */
  on: "service" | "link" | "exchange" | "response";
  params: z.ZodType<Params>;
  needs: Capability[];
  /** The trials to make of it. */
  candidates(context: PlanContext): Draft[];
  /** What follows "When" in a title. */
  describe(params: Params): string;
  /** A fault with the same parameters that does a part of what this one does. Shrinking tries it, since the blame may differ. */
  simpler?: string;
  /** The service that it takes down, if any. */
  downs?(params: Params): string;
  /** That service starts again, with nothing left in its memory. */
  reboots?: boolean;
  /** It is over as soon as it has been done, as a restart is. */
  endsByItself?: boolean;
  /** Under it a large answer is slow by our own doing, and after it the kernel backs off for as long as it lasted. */
  throttles?: boolean;
  backsOff?: boolean;
  /** Gives nothing if it took no effect, or is over already. */
  inject(stack: Stack, params: Params, log: FaultLog): Promise<ActiveFault | undefined>;
};

export function defineFault<Params>(fault: FaultPackage<Params>): FaultPackage<Params> {
  return fault;
}
