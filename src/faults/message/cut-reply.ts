import { defineExchangeFault } from "./on-exchange.ts";

export const cutReply = defineExchangeFault({
  name: "cut-reply",
  describe: ({ from, to }) => `a reply from ${to} to ${from} is cut off`,
  flow: "to-client",
  end: "cut",
  rank: 1.5,
  isForReads: true,
});
