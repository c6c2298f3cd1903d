import { defineLinkFault } from "./on-link.ts";

export const bandwidthFault = defineLinkFault(
  "bandwidth",
  ({ from, to }) => `the link from ${from} to ${to} is narrow`,
  { tier: "single", rank: 6, settings: () => ({ bytes_per_second: 32_768, wait: "before" }) },
  { throttles: true },
);
