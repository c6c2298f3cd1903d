// The traffic of the proxy benchmarks: `load serve HOST PORT` at one end, and `load WORK HOST PORT` at the other, which
// prints one figure. It imports only Node's own modules, so that it also runs in a bare container.
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const [work = "", host = "", port = ""] = process.argv.slice(2);

const WARM_UP_MS = 300;
const MEASURE_MS = 1000;
/** Sent first, it asks the server for an endless stream in place of an echo. */
const STREAM = Buffer.from("S");
const REQUEST = Buffer.alloc(64, "r");
const BLOCK = Buffer.alloc(1024 * 1024);
const readBuffer = Buffer.alloc(1024 * 1024);

function dial(onBytes: (bytes: number, socket: Socket) => void = () => {}): Socket {
  const socket: Socket = connect({
    host,
    port: Number(port),
    noDelay: true,
    onread: { buffer: readBuffer, callback: (bytes) => (onBytes(bytes, socket), true) },
  });
  return socket;
}

function pour(socket: Socket): void {
  socket.write(BLOCK, (error) => error ?? setImmediate(pour, socket));
}

/** How fast `start` calls `count`, once warm. */
async function perSecond(start: (count: (amount: number) => void) => void): Promise<number> {
  let total = 0;
  start((amount) => (total += amount));
  await sleep(WARM_UP_MS);
  const [before, startMs] = [total, performance.now()];
  await sleep(MEASURE_MS);
  return (1000 * (total - before)) / (performance.now() - startMs);
}

function requests(connections: number): Promise<number> {
  return perSecond((count) => {
    const again = (_bytes: number, socket: Socket): void => {
      count(1);
      socket.write(REQUEST);
    };
    for (let index = 0; index < connections; index += 1) dial(again).write(REQUEST);
  });
}

const WORKS: Record<string, () => Promise<number>> = {
  async serve() {
    const server = createServer({ noDelay: true }, (socket) => {
      socket
        .on("error", () => {})
        .on("data", (chunk: Buffer) => (chunk[0] === STREAM[0] ? pour(socket) : socket.write(chunk)));
    });
    await once(server.listen({ host, port: Number(port), backlog: 4096 }), "listening");
    return (server.address() as AddressInfo).port;
  },

  bulk: () => perSecond((count) => dial((bytes) => count((bytes * 8) / 1e9)).write(STREAM)),
  "requests-1": () => requests(1),
  "requests-50": () => requests(50),

  connections: () =>
    perSecond((count) => {
      const again = (): void => {
        dial((_bytes, socket) => {
          count(1);
          socket.destroy();
          again();
        }).write(REQUEST);
      };
      for (let index = 0; index < 50; index += 1) again();
    }),

  /** The 99th percentile of the round trip, in ms, on 200 connections that always have a request in flight. */
  async "round-trip"() {
    let times: number[] = [];
    for (let index = 0; index < 200; index += 1) {
      let sentAtMs = 0;
      const send = (socket: Socket): void => {
        sentAtMs = performance.now();
        socket.write(REQUEST);
      };
      // Started apart, as real callers are. In lockstep they would measure this program's own queue.
      await sleep(index % 4 === 0 ? 1 : 0);
      send(dial((_bytes, socket) => (times.push(performance.now() - sentAtMs), send(socket))));
    }
    await sleep(2 * WARM_UP_MS);
    times = [];
    await sleep(2 * MEASURE_MS);
    return times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)] ?? NaN;
  },

  /** Ends when 5,000 connections have each carried a request. */
  async "hold-open"() {
    for (let batch = 0; batch < 50; batch += 1) {
      await Promise.all(Array.from({ length: 100 }, () => new Promise((resolve) => dial(resolve).write(REQUEST))));
    }
    return 5000;
  },

  /** Sends without a pause, for five seconds. */
  async flood() {
    const socket = dial();
    pour(socket);
    await sleep(5 * MEASURE_MS);
    return socket.bytesWritten;
  },
};

console.log(String(await WORKS[work]!()));
if (work !== "serve") process.exit();
