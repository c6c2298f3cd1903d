import { defineLinkFault } from "./on-link.ts";

/** No sound app can be expected to survive it, so only a scenario asks for it. */
export const corruptFault = defineLinkFault(
  "corrupt",
  ({ from, to }) => `the bytes between ${from} and ${to} are changed`,
  undefined,
);
