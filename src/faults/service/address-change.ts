import { defineFault } from "../fault.ts";
import { restarted, serviceParams, serviceTrials } from "./on-service.ts";

export const addressChange = defineFault({
  name: "address-change",
  on: "service",
  params: serviceParams,
  needs: ["links"],
  candidates: (context) =>
    serviceTrials(context, "address-change", 0.5, () => [])
      .filter(({ target }) => context.hasCallers(target))
      .map((draft) => ({ ...draft, tier: "single" })),
  describe: ({ service }) => `${service} comes back on another address`,
  downs: ({ service }) => service,
  reboots: true,
  endsByItself: true,
  // A clean stop, so that a new address is not blamed for what a kill would lose.
  inject: (stack, { service }, log) => restarted(stack, service, log, () => stack.move(service)),
});
