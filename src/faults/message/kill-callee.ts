import { defineExchangeFault } from "./on-exchange.ts";

export const killCallee = defineExchangeFault({
  name: "kill-callee",
  describe: ({ from, to }) => `${to} is killed before its reply reaches ${from}`,
  flow: "to-client",
  end: "reset",
  kills: "to",
  simpler: "lose-reply",
  rank: 4,
});
