import { defineLinkFault } from "./on-link.ts";

export const slowCloseFault = defineLinkFault(
  "slow-close",
  ({ from, to }) => `the connections from ${from} to ${to} close late`,
  { tier: "single", rank: 6, settings: () => ({ ms: 500 }) },
);
