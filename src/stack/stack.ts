import type { ServiceLog } from "../core/errors.ts";
import type { LinkTraffic, OutsideCall, TrapEnd, UnavailableFault } from "../core/hub.ts";
import type { Direction, LinkFault } from "../core/link-fault.ts";
import type { Crash, Hit } from "../core/trace.ts";
import type { Network, PortMap } from "../workload/http.ts";
import type { ProcessResult } from "../workload/process.ts";

/**
 * What a stack may be able to do beyond stopping and pausing its services. With `links` it sees and faults the traffic
 * between them, and with `fresh` each stack is a new one that nobody else uses.
 */
export type Capability = "links" | "fresh";

/** One container of a service. */
export type Replica = {
  service: string;
  /** One that is `exited` stays so unless we start it. */
  state: "up" | "restarting" | "exited" | "created";
  exitCode: number;
  /** It has a health check that has yet to pass or fail, or that fails. */
  health?: "starting" | "unhealthy";
};

/** A fault on a link, while it is in place. */
export type PlacedFault = { hit(): Promise<Hit>; lift(): Promise<Hit> };

/** Holds one exchange. `sprung` is true once that has come, and false if the trap is lifted first. */
export type PlacedTrap = { sprung: Promise<boolean>; lift(end: TrapEnd): Promise<Hit> };

/** A copy of the user's project, and all that we can do to it. Disposing of it removes it, or puts an attached one back as it was. */
export interface Stack extends AsyncDisposable {
  readonly capabilities: ReadonlySet<Capability>;
  /** The services known to run once and finish. */
  readonly jobs: Set<string>;
  /** The others, sorted. */
  readonly services: string[];
  /** Where our own client calls it, and what tells a command on the host of it. */
  readonly ports: PortMap;
  readonly variables: Record<string, string>;
  /** A stack that is not on the network gives our client its connections. */
  readonly connect?: Network["connect"];
  /** Every exit that nobody asked for, even one that a restart policy hid. */
  readonly crashes: Crash[];

  up(signal: AbortSignal): Promise<void>;
  /** It is ready, so the hosts that were open for its boot are closed. */
  seal(): Promise<void>;
  replicas(): Promise<Replica[]>;
  /** The services that do not listen on a port that has carried a link. */
  notListening(): Promise<string[]>;
  isYetToListen(service: string): Promise<boolean>;

  // Each of these says whether it changed anything. Unless told otherwise it hits one replica: the one in use.
  kill(service: string): Promise<boolean>;
  stop(service: string, replicas?: "all"): Promise<boolean>;
  pause(service: string, replicas?: "all"): Promise<boolean>;
  start(service: string): Promise<boolean>;
  unpause(service: string): Promise<boolean>;
  /** Gives a stopped service another address. */
  move(service: string): Promise<void>;
  /** `isEdge` for a link from our own client. */
  inject(link: string, fault: LinkFault, isEdge: boolean): Promise<PlacedFault>;
  trap(link: string, exchange: number, flow: Direction): Promise<PlacedTrap>;
  /** Undoes what a user's command has stopped or paused, and throws if a fault of ours is still in place. */
  finishHealing(): Promise<void>;
  unavailableFaults(): Promise<UnavailableFault[]>;

  /** Undefined if no container of the service can take a command now. */
  exec(
    service: string,
    command: string[],
    env: Record<string, string>,
    signal: AbortSignal,
  ): Promise<ProcessResult | undefined>;
  /** All that each link has carried so far, and our own connections to each service. */
  traffic(): Promise<Record<string, LinkTraffic>>;
  calls(): Map<string, number>;
  /** The links that we cannot fault. */
  bypasses(): Promise<string[]>;
  outsideCalls(): Promise<OutsideCall[]>;
  /** Bytes of memory in use, and CPU seconds since each container started: of one service, or of all. */
  usage(service?: string): Promise<{ bytes: number; cpuS: number }>;
  log(service: string, mostLines: number): Promise<ServiceLog>;
  /** What may explain a failure that nothing in the app's code would. It throws if our own part has failed. */
  hints(): Promise<string[]>;
  /** Leaves it up after this process has ended, and says where it is. */
  leaveRunning(): Promise<string>;
}

/** Makes the stacks of one run. */
export interface StackSource {
  readonly hasSnapshot: boolean;
  create(): Promise<Stack>;
  /** Has this many made ahead of need, and starts none of their services. */
  prepare(count: number): void;
  canSnapshot(stack: Stack): Promise<boolean>;
  /** Uses up this stack, so that later ones start from its data. */
  snapshot(stack: Stack): Promise<void>;
  dropSnapshot(): void;
  /** The memory that more stacks can have. */
  spareBytes(): Promise<number>;
}
