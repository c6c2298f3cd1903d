import { defineLinkFault } from "./on-link.ts";

export const slicerFault = defineLinkFault(
  "slicer",
  ({ from, to }) => `the answers from ${to} reach ${from} in small pieces`,
  { tier: "single", rank: 4, settings: () => ({ flow: "to-client", bytes: 16, spread_bytes: 12, delay_ms: 1 }) },
  { throttles: true },
);
