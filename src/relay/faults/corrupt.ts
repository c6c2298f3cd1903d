import type { LinkFaultOf } from "../../core/link-fault.ts";
import type { Behaviour } from "../fault.ts";

/** Inverts one byte of each chunk. */
export const corrupt: Behaviour<LinkFaultOf<"corrupt">> = {
  flow: "to-client",
  stream: (_fault, context) => ({
    chunk(chunk) {
      const offset = context.random.below(chunk.length);
      chunk.writeUInt8(chunk.readUInt8(offset) ^ 0xff, offset);
      context.hit(1);
    },
  }),
};
