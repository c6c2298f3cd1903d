import { z } from "zod";
import { defineFault } from "../fault.ts";

/** For an `ordeal.toml`. Only a walk draws it. */
export const corruptResponse = defineFault({
  name: "corrupt_response",
  on: "response",
  params: z.object({}),
  needs: [],
  candidates: () => [],
  describe: () => "our copy of a response is corrupted",
  inject: async () => ({ hasHit: async () => true, heal: async () => undefined, onResponse: { answer: "corrupted" } }),
});
