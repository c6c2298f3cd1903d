import { defineLinkFault } from "./on-link.ts";

export const dnsFault = defineLinkFault("dns", ({ from, to }) => `${from} cannot look up ${to}`, {
  tier: "single",
  rank: 3,
  settings: () => ({ case: "serv-fail" }),
  needsReconnect: true,
});
