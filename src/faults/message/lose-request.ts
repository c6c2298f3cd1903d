import { defineExchangeFault } from "./on-exchange.ts";

export const loseRequest = defineExchangeFault({
  name: "lose-request",
  describe: ({ from, to }) => `a request from ${from} to ${to} is lost`,
  flow: "to-upstream",
  end: "reset",
  rank: 0,
  isForReads: true,
  // An error path that leaks one connection shows only once it has drained the pool.
  times: 16,
});
