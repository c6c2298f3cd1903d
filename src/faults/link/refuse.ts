import { defineLinkFault } from "./on-link.ts";

export const refuseFault = defineLinkFault("refuse", ({ from, to }) => `${to} refuses connections from ${from}`, {
  tier: "single",
  rank: 3,
  settings: () => ({}),
  needsReconnect: true,
});
