import type { LinkFaultOf } from "../../core/link-fault.ts";
import type { Behaviour } from "../fault.ts";

/** Passes exactly `bytes` on each connection, and then closes it. */
export const limitData: Behaviour<LinkFaultOf<"limit-data">> = {
  flow: "to-client",
  stream({ bytes }, context) {
    let leftBytes = Math.max(0, bytes - context.passedBytes);
    return {
      *chunk(chunk) {
        const passBytes = Math.min(leftBytes, chunk.length);
        leftBytes -= passBytes;
        yield { passBytes };
        if (leftBytes > 0) return;
        context.hit(chunk.length - passBytes);
        context.close();
      },
    };
  },
};
