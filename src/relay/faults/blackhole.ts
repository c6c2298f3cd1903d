import type { LinkFaultOf } from "../../core/link-fault.ts";
import type { Behaviour } from "../fault.ts";

/** Holds a stream, closes included, until it is lifted. Datagrams are lost. */
export const blackhole: Behaviour<LinkFaultOf<"blackhole" | "partition">> = {
  flow: "both",
  stream(_fault, context) {
    let active = false;
    const hit = (bytes?: number): void => {
      if (!active) context.effects.blackholes += 1;
      active = true;
      context.hit(bytes);
    };
    return {
      arrived: hit,
      chunk: () => [{ untilMs: Infinity }],
      *end() {
        hit();
        yield { untilMs: Infinity };
      },
    };
  },
  datagram(_fault, _datagram, { effects }) {
    effects.blackholes += 1;
    return { drop: true };
  },
};
