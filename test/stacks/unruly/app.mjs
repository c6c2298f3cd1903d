// A front and a back that misbehave: they echo what they are told, flood the log, and answer without end.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";

const { FLOODS, IS_SLOW_TO_STOP, DB_PASSWORD, QUEUE_URL, KEY_FILE } = process.env;
const MEGABYTE = Buffer.alloc(2 ** 20, "x");
process.on("SIGTERM", () => (IS_SLOW_TO_STOP ? console.log("asked to stop") : process.exit(0)));

function* megabytes(count) {
  for (let sent = 0; sent < count; sent += 1) yield MEGABYTE;
}

const heard = new Set([DB_PASSWORD, QUEUE_URL && decodeURIComponent(new URL(QUEUE_URL).password), KEY_FILE && readFileSync(KEY_FILE, "utf8")]);
const base64 = (value) => Buffer.from(value).toString("base64");
const spellings = () =>
  [...heard].filter(Boolean).flatMap((secret) => [
    secret,
    encodeURIComponent(secret),
    JSON.stringify({ secret }),
    ...["", "a", "ab"].map((before) => base64(`${before}${secret}:end`)),
  ]);

/** In the log, some stand where a long line is cut. */
function blab(response) {
  for (const spelt of spellings()) console.log(`I know ${spelt}\n${"-".repeat(2000 - 14)}${spelt}`);
  console.log("cannot reach postgres");
  response.setHeader("x-known", spellings().map(encodeURIComponent).join(" "));
  return spellings().join(" ");
}

let [hasWorked, isWedged] = [false, false];
const roles = {
  back: (request, response) => pipeline(megabytes(request.url === "/huge" ? 1024 : 0), response, () => undefined),

  async front(request, response) {
    const body = await text(request);
    const { pathname, searchParams } = new URL(request.url, "http://front");
    if (pathname === "/login") {
      const ticket = `Tk5qzXw7pRd-${randomUUID()}`;
      heard.add(JSON.parse(body).word).add(ticket);
      response.setHeader("x-early", ticket);
      return response.end(JSON.stringify({ ticket, note: blab(response) }));
    }
    if (pathname === "/health") return response.end();
    if (pathname === "/endless") return pipeline(megabytes(Infinity), response, () => undefined);
    heard.add(searchParams.get("api_key"));
    try {
      if (isWedged) throw new Error("wedged");
      const [answer] = await once(get(`http://${process.env.BACK}:8000${pathname}`, { agent: false }), "response");
      hasWorked = true;
      pipeline(answer, response, () => undefined);
    } catch {
      // One failure after start-up, and it never works again.
      isWedged = hasWorked;
      response.end(blab(Object.assign(response, { statusCode: 500 })));
    }
  },
};

if (FLOODS) setInterval(() => process.stdout.writableLength || console.log(String(MEGABYTE)), 50);
createServer(roles[process.argv[2]]).listen(8000);
