/** Time, and the machine that it passes on. A simulated one runs a whole exploration without waiting. */
export interface Clock {
  readonly cores: number;
  nowMs(): number;
  /** Rejects if the signal aborts first. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
  /** Calls back after that long, unless the returned function is called first. */
  after(ms: number, callback: () => void): () => void;
  /** How much of the machine's CPU time has lately gone unused, from 0 to 1. */
  idleShare(): number;
}
