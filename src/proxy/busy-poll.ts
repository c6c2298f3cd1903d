// Waking a sleeping core costs more than relaying a small message. So while reads come back to back, the event loop
// polls instead of sleeping. It stops after one such gap without a read, and sparse traffic never starts it.
const GAP_MS = 0.1;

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

function poll(): void {
  polling = performance.now() - lastReadAtMs < GAP_MS;
  if (polling) setImmediate(poll);
}
