import { defineExchangeFault } from "./on-exchange.ts";

export const loseReply = defineExchangeFault({
  name: "lose-reply",
  describe: ({ from, to }) => `a reply from ${to} to ${from} is lost`,
  flow: "to-client",
  end: "reset",
  rank: 0,
});
