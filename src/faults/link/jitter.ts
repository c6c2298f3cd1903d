import { defineLinkFault, tolerableDelayMs } from "./on-link.ts";

export const jitterFault = defineLinkFault("jitter", ({ from, to }) => `the delay between ${from} and ${to} varies`, {
  tier: "single",
  rank: 6,
  settings: (context, link) => ({ max_delay_ms: tolerableDelayMs(context, link) }),
});
