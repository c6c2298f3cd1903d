// A front and a store, with faults of character that scenarios should measure.
import { createServer, get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

const RECOVERY_MS = 2000;
const POLL_MS = 10;

const askStore = () =>
  new Promise((resolve) => {
    const signal = AbortSignal.timeout(500);
    get("http://store:8000/", { agent: false, signal }, (answer) => resolve(Boolean(answer.resume()))).on("error", () =>
      resolve(false),
    );
  });

let isStoreAway = false;
let warmAtMs = 0;
let isWedged = false;

const ROUTES = {
  "/health": () => 200,
  "/steady": async () => ((await askStore()) ? 200 : 502),
  // It fails while the store is away, and for exactly RECOVERY_MS after it is back.
  "/cache": () => (isStoreAway || performance.now() < warmAtMs ? 503 : 200),
  // A client that goes away in the middle of the answer breaks it for good.
  "/stream": async (response) => {
    if (isWedged) return 503;
    response.on("close", () => (isWedged ||= !response.writableEnded));
    response.write("half");
    await sleep(50);
    return 200;
  },
};

if (process.argv[2] === "store") createServer((_, response) => response.end("stored")).listen(8000);
else {
  while (!(await askStore())) await sleep(POLL_MS);
  createServer(async (request, response) => {
    response.statusCode = (await ROUTES[request.url.replace(/\?.*/, "")]?.(response)) ?? 404;
    response.end(request.headers.authorization);
  }).listen(8000);
  for (;;) {
    const wasAway = isStoreAway;
    isStoreAway = !(await askStore());
    if (wasAway && !isStoreAway) warmAtMs = performance.now() + RECOVERY_MS;
    await sleep(POLL_MS);
  }
}
