import { defineFault } from "../fault.ts";
import { restarted, serviceParams, serviceTrials } from "./on-service.ts";

export const restart = defineFault({
  name: "restart",
  on: "service",
  params: serviceParams,
  needs: [],
  candidates: (context) => serviceTrials(context, "restart", 3, () => []),
  describe: ({ service }) => `${service} restarts`,
  downs: ({ service }) => service,
  reboots: true,
  endsByItself: true,
  inject: (stack, { service }, log) => restarted(stack, service, log),
});
