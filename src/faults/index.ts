import { faultName } from "../core/fault-step.ts";
import type { LinkFault } from "../core/link-fault.ts";
import type { FaultStep } from "../core/step.ts";
import { corruptResponse } from "./client/corrupt-response.ts";
import { delayResponse } from "./client/delay-response.ts";
import type { FaultPackage } from "./fault.ts";
import { bandwidthFault } from "./link/bandwidth.ts";
import { blackholeFault } from "./link/blackhole.ts";
import { connectionResetFault } from "./link/connection-reset.ts";
import { corruptFault } from "./link/corrupt.ts";
import { dnsFault } from "./link/dns.ts";
import { jitterFault } from "./link/jitter.ts";
import { latencyFault } from "./link/latency.ts";
import { limitDataFault } from "./link/limit-data.ts";
import type { LinkPackage } from "./link/on-link.ts";
import { partitionFault } from "./link/partition.ts";
import { refuseFault } from "./link/refuse.ts";
import { slicerFault } from "./link/slicer.ts";
import { slowCloseFault } from "./link/slow-close.ts";
import { timeoutFault } from "./link/timeout.ts";
import { cutReply } from "./message/cut-reply.ts";
import { killCallee } from "./message/kill-callee.ts";
import { killCaller } from "./message/kill-caller.ts";
import { lateReply } from "./message/late-reply.ts";
import { loseReply } from "./message/lose-reply.ts";
import { loseRequest } from "./message/lose-request.ts";
import { pauseCaller } from "./message/pause-caller.ts";
import { addressChange } from "./service/address-change.ts";
import { kill } from "./service/kill.ts";
import { pause } from "./service/pause.ts";
import { restart } from "./service/restart.ts";

/** By type, so that a fault which the relay knows and which has no package does not compile. */
const RELAYED: Record<LinkFault["type"], LinkPackage> = {
  "connection-reset": connectionResetFault,
  blackhole: blackholeFault,
  latency: latencyFault,
  refuse: refuseFault,
  partition: partitionFault,
  dns: dnsFault,
  timeout: timeoutFault,
  "limit-data": limitDataFault,
  slicer: slicerFault,
  bandwidth: bandwidthFault,
  jitter: jitterFault,
  "slow-close": slowCloseFault,
  corrupt: corruptFault,
};

/** Every fault. */
export const FAULTS: FaultPackage<unknown>[] = [
  kill,
  restart,
  pause,
  addressChange,
  ...Object.values(RELAYED),
  loseReply,
  loseRequest,
  killCaller,
  lateReply,
  cutReply,
  killCallee,
  pauseCaller,
  delayResponse,
  corruptResponse,
];

export function faultNames(...places: FaultPackage<unknown>["on"][]): string[] {
  return FAULTS.filter(({ on }) => places.includes(on)).map(({ name }) => name);
}

export function faultNamed(name: string): FaultPackage<unknown> | undefined {
  return FAULTS.find((fault) => fault.name === name);
}

/** The step must be one that we planned, or that was checked as it was read. */
export function packageOf(step: FaultStep): FaultPackage<unknown> {
  return faultNamed(faultName(step))!;
}

/** The service that the fault takes down, if any. */
export function serviceDowned(step: FaultStep): string | undefined {
  return packageOf(step).downs?.(step.params);
}
