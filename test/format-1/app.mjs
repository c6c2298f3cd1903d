// A front that keeps notes in a store. It has three bugs: the store keeps its notes in memory only, the front's calls
// have no time-out, and the front stops serving for good once it has had more than eight calls in flight.
import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const MOST_CALLS = 8;
const notes = new Map();
let [calls, isOverloaded] = [0, false];

async function store(method, id, body) {
  if (method === "PUT") notes.set(id, body);
  return notes.has(id) ? [200, notes.get(id)] : [404];
}

async function front(method, id = randomUUID(), body) {
  isOverloaded ||= calls >= MOST_CALLS;
  if (isOverloaded) throw new Error("too many calls");
  calls++;
  try {
    const answer = await fetch(`http://store:8000/notes/${id}`, method === "POST" ? { method: "PUT", body } : {});
    const note = await answer.text();
    return method === "POST" ? [201, JSON.stringify({ id })] : [answer.status, note];
  } finally {
    calls--;
  }
}

const handle = { front, store }[process.argv[2]];
process.on("SIGTERM", () => process.exit(0));
createServer(async (request, response) => {
  const [, route, id] = request.url.split("/");
  try {
    const [status, body] = route === "notes" ? await handle(request.method, id, await text(request)) : [200];
    response.writeHead(status).end(body);
  } catch (error) {
    console.log(`${request.method} /${route} failed: ${String(error)}`);
    response.writeHead(503).end();
  }
}).listen(8000, () => console.log("listening on 8000"));
