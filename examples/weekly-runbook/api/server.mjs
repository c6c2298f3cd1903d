import { randomUUID } from "node:crypto";
import { createServer } from "node:http";

createServer((request, response) => {
  response.setHeader("x-request-id", request.headers["x-request-id"] ?? randomUUID());
  response.setHeader("content-type", "application/json");
  const isHealth = request.url === "/healthz";
  response.statusCode = isHealth ? 200 : 404;
  response.end(JSON.stringify(isHealth ? { status: "ok", uptime_s: process.uptime() } : { error: "not found" }));
}).listen(8080);

process.on("SIGTERM", () => process.exit());
