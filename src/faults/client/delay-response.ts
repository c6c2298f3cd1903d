import { z } from "zod";
import { defineFault } from "../fault.ts";

/** For an `ordeal.toml`. Only a walk draws it. */
export const delayResponse = defineFault({
  name: "delay_response",
  on: "response",
  params: z.object({ seconds: z.number().min(0).max(86_400) }),
  needs: [],
  candidates: () => [],
  describe: () => "our copy of a response is delayed",
  inject: async (_, { seconds }) => ({
    hasHit: async () => true,
    heal: async () => undefined,
    onResponse: { answer: "dropped", delayS: seconds },
  }),
});
