import { defineLinkFault } from "./on-link.ts";

export const blackholeFault = defineLinkFault("blackhole", ({ from, to }) => `${to} goes silent for ${from}`, {
  tier: "core",
  rank: 1,
  settings: () => ({}),
  isSilent: true,
});
