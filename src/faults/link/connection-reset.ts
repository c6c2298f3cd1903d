import { defineLinkFault } from "./on-link.ts";

export const connectionResetFault = defineLinkFault(
  "connection-reset",
  ({ from, to }) => `the connections from ${from} to ${to} are reset`,
  { tier: "core", rank: 0.25, settings: () => ({}), needsIdleWorker: true },
);
