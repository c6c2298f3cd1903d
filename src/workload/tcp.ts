import { connect } from "node:net";

/** A relay accepts before it has reached the service, and hangs up within this long if it cannot. */
const STAYS_OPEN_MS = 100;

/**
 * Connects to a port on loopback, sends the text, and waits for `expect`, or else for any byte. With nothing to send or
 * expect, it is enough that the connection stays open. Resolves to the milliseconds taken, and rejects with the reason.
 */
export function talkTcp(
  { port, send, expect }: { port: number; send?: string; expect?: string },
  signal: AbortSignal,
): Promise<number> {
  const startedAtMs = performance.now();
  const socket = connect({ host: "127.0.0.1", port, signal, noDelay: true });
  const wanted = Buffer.from(expect ?? "");
  let timer: NodeJS.Timeout | undefined;
  let tail = Buffer.alloc(0);
  return new Promise<number>((resolve, reject) => {
    socket.on("connect", () => {
      const connectMs = performance.now() - startedAtMs;
      if (send !== undefined) socket.write(send);
      else if (expect === undefined) timer = setTimeout(() => resolve(connectMs), STAYS_OPEN_MS);
    });
    socket.on("data", (chunk: Buffer) => {
      tail = Buffer.concat([tail.subarray(Math.max(0, tail.length - wanted.length)), chunk]);
      if (tail.includes(wanted)) resolve(performance.now() - startedAtMs);
    });
    socket.on("error", reject);
    socket.on("close", () => reject(new Error("the connection was closed")));
  }).finally(() => {
    clearTimeout(timer);
    socket.destroy();
  });
}
