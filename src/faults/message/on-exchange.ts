import { z } from "zod";
import type { TrapEnd } from "../../core/hub.ts";
import type { Direction } from "../../core/link-fault.ts";
import { type LinkEnds, linkEnds } from "../../core/target.ts";
import { timedTrials, type Timing } from "../../plan/timed.ts";
import type { FaultPackage } from "../fault.ts";

const params = z.object({ link: z.string(), exchange: z.int().min(1).default(1) });

export type ExchangePackage = FaultPackage<z.infer<typeof params>>;

type ExchangeFault = Timing & {
  describe: (ends: LinkEnds) => string;
  /** What it holds, and how it lets go. With no `end`, it holds on until the heal. */
  flow: Direction;
  end?: TrapEnd;
  /** The end of the link that is killed while the bytes are held, or paused once they have gone on. */
  kills?: "from" | "to";
  pauses?: "from";
  simpler?: string;
};

/** A fault at one exchange on a link. It counts bytes and parses nothing, so it works with any protocol. */
export function defineExchangeFault(fault: ExchangeFault): ExchangePackage {
  const { name, flow, end, kills, pauses } = fault;
  const side = kills ?? pauses;
  return {
    name,
    on: "exchange",
    params,
    needs: ["links"],
    candidates: (context) => timedTrials(context, fault),
    describe: ({ link }) => fault.describe(linkEnds(link)!),
    simpler: fault.simpler,
    downs: side && (({ link }) => linkEnds(link)![side]),
    reboots: kills !== undefined,
    async inject(stack, { link, exchange }, log) {
      const victim = side && linkEnds(link)![side];
      const trap = await stack.trap(link, exchange, flow);
      let hasSprung = false;
      let lifting: Promise<void> | undefined;
      const lift = (how: TrapEnd): Promise<void> => (lifting ??= trap.lift(how).then((hit) => log.hit(hit)));
      const striking = trap.sprung.then(async (sprang) => {
        hasSprung = sprang && !lifting;
        if (hasSprung) log.started();
        if (!hasSprung || !end) return;
        if (kills) await stack.kill(victim!);
        await lift(end);
        if (!victim) log.ended();
        // The reply goes first, or the caller would wake to a time-out and drop the job.
        if (pauses) await stack.pause(victim!);
      });
      // The heal awaits it, and so hears of any error.
      striking.catch(() => undefined);
      return {
        hasHit: async () => hasSprung,
        async heal() {
          if (!hasSprung || !end) await lift("release");
          await striking;
          if (victim && hasSprung) await stack[pauses ? "unpause" : "start"](victim);
        },
      };
    },
  };
}
