// Echoes TCP and UDP, and is an agent on port 8000 or $AGENT_PORT: `POST /NAME` with a JSON list calls one of `acts` from inside the container.
import { createSocket } from "node:dgram";
import { Resolver, lookup } from "node:dns/promises";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer as createHttpServer } from "node:http";
import { connect, createServer } from "node:net";
import { hostname } from "node:os";
import { json } from "node:stream/consumers";
import tls from "node:tls";

const { AGENT_PORT = 8000, PORTS = "5432 9187" } = process.env;
const sockets = [];
const echo = (socket) => socket.on("error", () => {}).pipe(socket);
const within = (ms) => ({ signal: AbortSignal.timeout(ms) });

async function timed(work) {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

const acts = {
  async listen(port, host) {
    await once(createServer(echo).listen(port, host), "listening");
    return port;
  },

  async listenTls(port, cert, key) {
    await once(tls.createServer({ cert, key }, echo).listen(port), "listening");
    return port;
  },

  async listenUdp(port) {
    const socket = createSocket("udp4").on("message", (datagram, from) => socket.send(datagram, from.port, from.address));
    await once(socket.bind(port), "listening");
    return port;
  },

  /** A DNS server that answers `10-1-2-3.any.name` with 10.1.2.3. */
  async serveNames() {
    const socket = createSocket("udp4").on("message", (query, from) => {
      const question = query.subarray(12, query.indexOf(0, 12) + 5);
      const address = question.toString("latin1", 1, 1 + question[0]).split("-").map(Number);
      const records = question.at(-3) === 1 ? [Buffer.of(0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 0, 0, 4, ...address)] : [];
      const header = Buffer.of(query[0], query[1], 0x81, 0x80, 0, 1, 0, records.length, 0, 0, 0, 0);
      socket.send(Buffer.concat([header, question, ...records]), from.port, from.address);
    });
    await once(socket.bind(53), "listening");
  },

  /** Returns the connection's number. */
  async open(host, port, timeoutMs, { family, ca } = {}) {
    const socket = (ca ? tls.connect : connect)({ host, port, family, ca }).on("error", () => {});
    await once(socket, ca ? "secureConnect" : "connect", within(timeoutMs)).catch((error) => {
      socket.destroy();
      throw error;
    });
    return sockets.push(socket) - 1;
  },

  ping: (number, timeoutMs) => timed(() => (sockets[number].write("ping"), once(sockets[number], "data", within(timeoutMs)))),
  bytesRead: (number) => sockets[number].bytesRead,
  closeAll: () => sockets.forEach((socket) => socket.destroy()),

  async datagram(host, port, timeoutMs) {
    // Only a connected socket hears of a refusal.
    const socket = createSocket(host.includes(":") ? "udp6" : "udp4");
    socket.on("connect", () => socket.send("ping")).connect(port, host);
    return timed(() => once(socket, "message", within(timeoutMs))).finally(() => socket.close());
  },

  lookUp: async (name, family) => (await lookup(name, { family })).address,

  /** As nginx does with `resolver 127.0.0.11`. */
  async askDocker(name) {
    const resolver = new Resolver();
    resolver.setServers(["127.0.0.11"]);
    return (await resolver.resolve4(name))[0];
  },

  read: (path) => readFile(path, "utf8"),
  variable: (name) => process.env[name],
  hostname,
  crash: () => process.exit(1),

  /** Unlike `lookUp`, this tells one DNS error from another. */
  resolve: async (name, timeoutMs) => (await new Resolver({ timeout: timeoutMs, tries: 1 }).resolve4(name))[0],
};

await Promise.all(PORTS.split(" ").map((port) => acts.listen(Number(port))));
if (!process.env.PORTS) await acts.listenUdp(8125);

createHttpServer(async (request, response) => {
  const value = await json(request)
    .then((args) => acts[request.url.slice(1)](...args))
    .catch((error) => (error.name === "AbortError" ? "timed out" : error.code));
  response.end(JSON.stringify(value ?? null));
}).listen(AGENT_PORT);
