import type { LinkFaultOf } from "../../core/link-fault.ts";
import { Alarm } from "../alarm.ts";
import type { Behaviour } from "../fault.ts";

/** Discards the stream, and closes it once it has been quiet for `ms`. */
export const timeout: Behaviour<LinkFaultOf<"timeout">> = {
  flow: "both",
  stream({ ms = Infinity }, context) {
    const close = (): void => {
      context.hit();
      context.close();
    };
    const alarm = new Alarm(close);
    const restart = (): void => alarm.set(performance.now() + ms);
    return {
      start: restart,
      *chunk(chunk) {
        restart();
        context.hit(chunk.length);
        yield { dropBytes: chunk.length };
      },
      stop(reason) {
        alarm.clear();
        // Going on after a gap would corrupt the stream.
        if (reason === "lifted") close();
      },
    };
  },
};
