// Waking a sleeping core costs more than relaying a small message. So while reads come back to back, the event loop
// polls instead of sleeping. It stops after one such gap without a read, and sparse traffic never starts it.
const GAP_MS = 0.1;
const neverSignalled = new Int32Array(new SharedArrayBuffer(4));

let lastReadAtMs = -Infinity;
let polling = false;

export function noteRead(): void {
  const nowMs = performance.now();
  if (!polling && nowMs - lastReadAtMs < GAP_MS) {
    polling = true;
    setImmediate(poll);
  }
  lastReadAtMs = nowMs;
}

/** Gives the core up for less time than a timer can count. Nothing is relayed meanwhile, so a busy relay stays awake. */
export function napUnlessBusy(): void {
  if (!polling) Atomics.wait(neverSignalled, 0, 0, GAP_MS);
}

function poll(): void {
  polling = performance.now() - lastReadAtMs < GAP_MS;
  if (polling) setImmediate(poll);
}
