import { defineLinkFault } from "./on-link.ts";

export const timeoutFault = defineLinkFault(
  "timeout",
  ({ from, to }) => `${to} hangs up on ${from} without an answer`,
  { tier: "single", rank: 4, settings: () => ({ flow: "to-client", ms: 500 }) },
);
