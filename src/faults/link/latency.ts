import { defineLinkFault, tolerableDelayMs } from "./on-link.ts";

export const latencyFault = defineLinkFault("latency", ({ from, to }) => `${to} is slow to answer ${from}`, {
  tier: "core",
  rank: 4,
  settings: (context, link) => ({ flow: "to-client", ms: tolerableDelayMs(context, link) }),
});
