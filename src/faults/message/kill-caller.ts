import { defineExchangeFault } from "./on-exchange.ts";

export const killCaller = defineExchangeFault({
  name: "kill-caller",
  describe: ({ from, to }) => `${from} is killed while it waits for ${to}`,
  flow: "to-client",
  end: "reset",
  kills: "from",
  rank: 1,
  workerRank: 0,
});
