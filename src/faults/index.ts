/** Every fault. */
export const FAULTS: FaultPackage<unknown>[] = [
  kill,
  restart,
  pause,
  addressChange,
  connectionResetFault,
  blackholeFault,
  latencyFault,
  refuseFault,
  partitionFault,
  dnsFault,
  timeoutFault,
  limitDataFault,
  slicerFault,
  bandwidthFault,
  jitterFault,
  slowCloseFault,
  corruptFault,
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
