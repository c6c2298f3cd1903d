import { defineLinkFault } from "./on-link.ts";

export const partitionFault = defineLinkFault(
  "partition",
  ({ from, to }) => `the network between ${from} and ${to} drops every packet`,
  { tier: "single", rank: 4, settings: () => ({}), isSilent: true },
  { backsOff: true },
);
