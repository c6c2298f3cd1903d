export const SERVICE_FAULTS = ["kill", "restart", "pause", "address-change"] as const;

/** The link faults that a sound app can be expected to survive. */
export const EXPLORED_LINK_FAULTS = [
  "connection-reset",
  "blackhole",
  "latency",
  "refuse",
  "partition",
  "dns",
  "timeout",
  "limit-data",
  "slicer",
  "bandwidth",
  "jitter",
  "slow-close",
] as const;

/** These strike at one exchange on a link. */
export const TIMED_FAULTS = [
  "lose-reply",
  "lose-request",
  "kill-caller",
  "late-reply",
  "cut-reply",
  "kill-callee",
  "pause-caller",
] as const;

/** These touch only our own copy of a response. */
export const CLIENT_FAULTS = ["delay_response", "corrupt_response"] as const;

export const FAULT_NAMES = [...SERVICE_FAULTS, ...EXPLORED_LINK_FAULTS, ...TIMED_FAULTS, ...CLIENT_FAULTS] as const;

export type ServiceFault = (typeof SERVICE_FAULTS)[number];
export type TimedFault = (typeof TIMED_FAULTS)[number];
export type FaultName = (typeof FAULT_NAMES)[number];
