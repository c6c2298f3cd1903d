import { existsSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";

// The bug: a kill leaves the lock behind, and the next start takes it for a live process's.
const LOCK = "/tmp/app.lock";
const locked = existsSync(LOCK) && !process.env.FIXED;
writeFileSync(LOCK, "");
process.on("SIGTERM", () => {
  rmSync(LOCK);
  process.exit();
});

createServer((request, response) => {
  // All that a report must not pass on as it is.
  console.log(`::error::from the app ##[error]too @octocat password=${String(request.headers["x-password"])} runner-variable=${process.env.RUNNER_TOKEN ? "leaked" : "withheld"}`);
  response.writeHead(locked && request.headers["x-password"] ? 500 : 200).end(locked ? "locked" : "ok");
}).listen(8080);
