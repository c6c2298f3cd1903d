import { HEAL, SILENCE_HOLD_S } from "../../plan/steps.ts";
import { defineFault } from "../fault.ts";
import { held, serviceParams, serviceTrials } from "./on-service.ts";

export const pause = defineFault({
  name: "pause",
  on: "service",
  params: serviceParams,
  needs: [],
  candidates: (context) =>
    serviceTrials(context, "pause", 2, (service) => [...context.window([service], SILENCE_HOLD_S), HEAL]),
  describe: ({ service }) => `${service} is paused`,
  downs: ({ service }) => service,
  inject: (stack, { service }, log) =>
    held(
      log,
      () => stack.pause(service),
      () => stack.unpause(service),
    ),
});
