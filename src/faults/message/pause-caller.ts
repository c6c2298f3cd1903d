import { defineExchangeFault } from "./on-exchange.ts";

export const pauseCaller = defineExchangeFault({
  name: "pause-caller",
  describe: ({ from, to }) => `${from} stalls just after a reply from ${to}`,
  flow: "to-client",
  end: "release",
  pauses: "from",
  rank: 0,
  isStall: true,
  // It differs from a late reply only where another worker can take the job over.
  needsRivals: true,
});
