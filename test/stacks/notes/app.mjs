// A front that keeps notes in a store, behind a login. Variables give it its bugs.
import { randomUUID } from "node:crypto";
import { createSocket } from "node:dgram";
import { lookup } from "node:dns/promises";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const { FORGETFUL, WEDGES, CRASHES, PASSWORD, PORT = 8000, STORE = "store", STORE_PORT = 7000, FIRST_BOOT_S, BOOT_HOST } = process.env;
const FILE = "/data/notes";
process.on("SIGTERM", () => process.exit(0));

function serve(port, handle) {
  createServer(async (request, response) => {
    const [, route, argument] = request.url.split("/");
    try {
      const [status, body = "", headers] = await handle(`${request.method} ${route}`, argument, await text(request), request.headers);
      response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
    } catch (error) {
      console.log(`${request.url} failed: ${String(error)}`);
      response.writeHead(503).end();
    }
  }).listen(port);
}

const call = (host, path, options) => fetch(`http://${host}:${STORE_PORT}${path}`, { ...options, signal: AbortSignal.timeout(500) });

const roles = {
  async store() {
    if (BOOT_HOST) await lookup(BOOT_HOST, 4);
    if (FIRST_BOOT_S && !existsSync("/data/booted")) {
      await sleep(FIRST_BOOT_S * 1000);
      appendFileSync("/data/booted", "");
    }
    const notes = new Map(existsSync(FILE) ? readFileSync(FILE, "utf8").trim().split("\n").map((line) => JSON.parse(line)) : []);
    serve(7000, (route, id, body) => {
      if (route === "GET ") return [200, "store"];
      if (route === "GET notes") return notes.has(id) ? [200, notes.get(id)] : [404];
      notes.set(id, body);
      if (!FORGETFUL) appendFileSync(FILE, `${JSON.stringify([id, body])}\n`);
      return [200];
    });
  },

  front() {
    let isWedged = false;
    const store = async (path, options) => {
      if (isWedged) throw new Error("the store is marked as down");
      return call(STORE, path, options).catch((error) => {
        if (CRASHES) process.exit(1);
        isWedged = Boolean(WEDGES);
        throw error;
      });
    };
    const cookie = (headers, name) => new RegExp(`${name}=([^;]+)`).exec(headers.cookie ?? "")?.[1];
    serve(PORT, async (route, argument, body, headers) => {
      if (route === "GET ") return [(await store("/")).status === 200 ? 404 : 502, "nothing here"];
      if (route === "GET health") return [200];
      if (route === "GET exit") process.exit(3);
      if (route === "GET via") return [200, await (await call(argument, "/")).text()];
      if (route === "GET lookup") return [200, await lookup(argument, 4).then(({ address }) => address, ({ code }) => code)];
      if (route === "GET login") {
        const csrf = randomUUID();
        return [200, `<input name="csrf" value="${csrf}">`, { "set-cookie": `csrf=${csrf}` }];
      }
      if (route === "POST login") {
        const form = new URLSearchParams(body);
        console.log(`login with ${body}, or in base64 ${btoa(form.get("password"))}`);
        const isRight = form.get("password") === PASSWORD && form.get("csrf") === cookie(headers, "csrf");
        return isRight ? [303, "", { location: "/health", "set-cookie": `session=in-${form.get("csrf")}` }] : [403];
      }
      const session = cookie(headers, "session");
      if (PASSWORD && !session) return [302, "", { location: "/login" }];
      if (route === "GET notes") {
        const found = await store(`/notes/${argument}`);
        return found.ok ? [200, await found.text()] : [404, `no such note for ${headers.cookie} with ${PASSWORD}`];
      }
      const id = route === "PUT notes" ? argument : randomUUID();
      await store(`/notes/${id}`, { method: "PUT", body });
      return [201, { id }];
    });
  },

  // Stands in for the outside world's DNS: every name is 192.0.2.7.
  dns() {
    const socket = createSocket("udp4").on("message", (query, { port, address }) => {
      const question = query.subarray(12, query.indexOf(0, 12) + 5);
      const record = Buffer.of(0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 0, 0, 4, 192, 0, 2, 7);
      socket.send(Buffer.concat([query.subarray(0, 2), Buffer.of(0x81, 0x80, 0, 1, 0, 1, 0, 0, 0, 0), question, record]), port, address);
    });
    socket.bind(53);
  },
};
await roles[process.argv[2]]();
