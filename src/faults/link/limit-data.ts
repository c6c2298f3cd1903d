import { defineLinkFault } from "./on-link.ts";

export const limitDataFault = defineLinkFault(
  "limit-data",
  ({ from, to }) => `the answers from ${to} to ${from} are cut short`,
  { tier: "single", rank: 3, settings: () => ({ flow: "to-client", bytes: 16 }) },
);
