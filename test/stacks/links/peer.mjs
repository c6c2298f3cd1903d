// Echoes TCP and UDP, and is an agent on port 8000: `POST /NAME` with a JSON list calls one of `acts` from inside the container.
import { createSocket } from "node:dgram";
import { Resolver, lookup } from "node:dns/promises";
import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { connect, createServer } from "node:net";
import { json } from "node:stream/consumers";

const sockets = [];
const within = (ms) => ({ signal: AbortSignal.timeout(ms) });

async function timed(work) {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

const acts = {
  async listen(port) {
    await once(createServer((socket) => socket.on("error", () => {}).pipe(socket)).listen(port), "listening");
    return port;
  },

  /** Returns the connection's number. */
  async open(host, port, timeoutMs) {
    const socket = connect(port, host).on("error", () => {});
    await once(socket, "connect", within(timeoutMs)).catch((error) => {
      socket.destroy();
      throw error;
    });
    return sockets.push(socket) - 1;
  },

  ping: (number, timeoutMs) => timed(() => (sockets[number].write("ping"), once(sockets[number], "data", within(timeoutMs)))),
  bytesRead: (number) => sockets[number].bytesRead,
  closeAll: () => sockets.forEach((socket) => socket.destroy()),

  async datagram(host, port, timeoutMs) {
    const socket = createSocket("udp4");
    return timed(() => (socket.send("ping", port, host), once(socket, "message", within(timeoutMs)))).finally(() => socket.close());
  },

  lookUp: async (name) => (await lookup(name)).address,

  /** Unlike `lookUp`, this tells one DNS error from another. */
  resolve: async (name, timeoutMs) => (await new Resolver({ timeout: timeoutMs, tries: 1 }).resolve4(name))[0],
};

await Promise.all([acts.listen(5432), acts.listen(9187)]);
const udp = createSocket("udp4").on("message", (datagram, { port, address }) => udp.send(datagram, port, address));
udp.bind(8125);

createHttpServer(async (request, response) => {
  const value = await json(request)
    .then((args) => acts[request.url.slice(1)](...args))
    .catch((error) => (error.name === "AbortError" ? "timed out" : error.code));
  response.end(JSON.stringify(value ?? null));
}).listen(8000);
