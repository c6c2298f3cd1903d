import type { LinkFault, LinkFaultOf } from "../../core/link-fault.ts";
import type { Behaviour } from "../fault.ts";
import { bandwidth } from "./bandwidth.ts";
import { blackhole } from "./blackhole.ts";
import { connectionReset } from "./connection-reset.ts";
import { corrupt } from "./corrupt.ts";
import { dns } from "./dns.ts";
import { jitter } from "./jitter.ts";
import { latency } from "./latency.ts";
import { limitData } from "./limit-data.ts";
import { refuse } from "./refuse.ts";
import { slicer } from "./slicer.ts";
import { slowClose } from "./slow-close.ts";
import { timeout } from "./timeout.ts";

const behaviours: { [Type in LinkFault["type"]]: Behaviour<LinkFaultOf<Type>> } = {
  latency,
  jitter,
  bandwidth,
  blackhole,
  "connection-reset": connectionReset,
  refuse,
  // The hub has the kernel drop the packets. The relay's part is to hold what was already inside it.
  partition: blackhole,
  timeout,
  "limit-data": limitData,
  slicer,
  "slow-close": slowClose,
  corrupt,
  dns,
};

export function behaviourOf({ type }: Pick<LinkFault, "type">): Behaviour<LinkFault> {
  return behaviours[type];
}
