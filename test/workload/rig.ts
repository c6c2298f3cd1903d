import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { Client } from "../../src/workload/client.ts";
import { Secrets } from "../../src/workload/secrets.ts";
import { systemClock } from "../../src/workload/system-clock.ts";
import { folderWith, requestOf } from "../config/files.ts";

export async function serve(answer = (_, response) => response.end("{}")) {
  const seen = [];
  const server = createServer(async (request, response) => {
    const call = { method: request.method, url: request.url, headers: request.headers, body: await text(request) };
    seen.push(call);
    answer(call, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { seen, port: server.address().port };
}

/** The stack publishes the servers' ports, and knows the first as its base URL. */
export function clientOf(
  servers,
  {
    variables = {},
    allowHosts = [],
    signal = new AbortController().signal,
    exec,
    tls = {},
    origin = "http://localhost",
  } = {},
) {
  const secrets = new Secrets();
  secrets.add(variables);
  const ports = servers.map(({ port, hostPort = port }) => ({ service: "web", port: 80, hostPort, localPort: port }));
  const host = { cwd: folderWith(), env: () => ({ PATH: process.env.PATH, CHAOS_BASE_URL: "here" }) };
  const client = new Client({
    baseUrl: () => `${origin}:${ports[0].hostPort}`,
    network: { ports, allowHosts, tls },
    host,
    exec,
    variables,
    secrets,
    signal,
    clock: systemClock,
  });
  return {
    client,
    send: (written, values = {}, options = {}) => client.send(requestOf({ timeout: 20, ...written }), values, options),
  };
}
