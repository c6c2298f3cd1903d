import { FAILURE_HOLD_S, HEAL } from "../../plan/steps.ts";
import { defineFault } from "../fault.ts";
import { held, serviceParams, serviceTrials } from "./on-service.ts";

export const kill = defineFault({
  name: "kill",
  on: "service",
  params: serviceParams,
  needs: [],
  candidates: (context) =>
    serviceTrials(context, "kill", 0, (service) => [
      ...context.window([service], FAILURE_HOLD_S, { keepsExpectedReads: true }),
      HEAL,
    ]),
  describe: ({ service }) => `${service} is killed`,
  downs: ({ service }) => service,
  reboots: true,
  inject: (stack, { service }, log) =>
    held(
      log,
      () => stack.kill(service),
      () => stack.start(service),
    ),
});
