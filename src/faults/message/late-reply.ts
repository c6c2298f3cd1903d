import { defineExchangeFault } from "./on-exchange.ts";

export const lateReply = defineExchangeFault({
  name: "late-reply",
  describe: ({ from, to }) => `a reply from ${to} reaches ${from} late`,
  flow: "to-client",
  rank: 1.5,
  workerRank: 0.5,
  isForReads: true,
  isStall: true,
});
