import type { LinkFault, LinkFaultOf } from "../../model/link-fault.js";
import type { Behaviour } from "../fault.js";
import { bandwidth } from "./bandwidth.js";
import { blackhole } from "./blackhole.js";
import { connectionReset } from "./connection-reset.js";
import { corrupt } from "./corrupt.js";
import { dns } from "./dns.js";
import { jitter } from "./jitter.js";
import { latency } from "./latency.js";
import { limitData } from "./limit-data.js";
import { refuse } from "./refuse.js";
import { slicer } from "./slicer.js";
import { slowClose } from "./slow-close.js";
import { timeout } from "./timeout.js";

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
