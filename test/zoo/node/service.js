import http from "node:http";
import { json } from "node:stream/consumers";
import express from "express";

export const fixed = process.env.FIXED === "1";
export const role = process.argv[2];

const DEADLINE_MS = 2500;
let server;

process.on("SIGTERM", () => {
  if (!server) process.exit();
  server.close(() => process.exit());
  setTimeout(() => process.exit(), 500);
});

export function log(error) {
  console.error(error.message || error.code);
}

/**
 * Serves routes such as `"GET /notes/:id"`. A handler returns the body, or nothing for a 404.
 * The deadline covers the whole request, since steps that are each in time can add up to too long.
 */
export function serve(routes, { deadline = true } = {}) {
  const app = express().use(express.json());
  for (const [route, handler] of Object.entries({ "GET /health": () => ({ ok: true }), ...routes })) {
    const [method, path] = route.split(" ");
    app[method.toLowerCase()](path, async (request, response) => {
      const answer = (status, body) => response.headersSent || response.status(status).json(body);
      const timer = deadline ? setTimeout(answer, DEADLINE_MS, 503, { error: "out of time" }) : undefined;
      try {
        const body = await handler({ ...request.body, ...request.params });
        if (body) answer(method === "POST" ? 201 : 200, body);
        else answer(404, { error: "not found" });
      } catch (error) {
        console.error(`${route}: ${error.message || error.code}`);
        answer(503, { error: "please try again" });
      } finally {
        clearTimeout(timer);
      }
    });
  }
  server = app.listen(8000, () => console.log("listening on 8000"));
  // Longer than clients keep an idle connection, so that we never close one as they reuse it.
  server.keepAliveTimeout = 120_000;
}

/** A GET, or with a body a POST. Each call has its own connection, so none is ever stale. */
export async function call(url, body) {
  const options = { method: body ? "POST" : "GET", headers: { "content-type": "application/json" }, agent: false, signal: AbortSignal.timeout(1000) };
  const response = await new Promise((resolve, reject) => http.request(url, options, resolve).on("error", reject).end(JSON.stringify(body)));
  const answer = await json(response);
  if (response.statusCode >= 500) throw new Error(`${url} answered ${response.statusCode}`);
  return response.statusCode === 404 ? undefined : answer;
}
