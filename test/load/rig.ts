import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";
import { loadSchema } from "../../src/config/scenario/load-setting.ts";
import { Client } from "../../src/workload/client.ts";
import { RunningLoad } from "../../src/workload/load/running.ts";
import { folderWith, requestOf } from "../config/files.ts";
import { loopbackAccess } from "./host.ts";

/** A server on loopback that stands for the stack, and a user's folder with these files. */
export async function rig(answer: RequestListener, files: Record<string, string> = {}) {
  const seen = { requests: 0, connections: 0 };
  const server = createServer((request, response) => {
    seen.requests += 1;
    answer(request, response);
  }).listen({ port: 0, host: "127.0.0.1", backlog: 4096 });
  server.on("connection", () => (seen.connections += 1));
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  const cancel = new AbortController();
  const [cwd, tag] = [folderWith(files), crypto.randomUUID()];
  const access = loopbackAccess(port, cwd, tag, cancel.signal);
  const client = new Client(access);
  onTestFinished(() => {
    cancel.abort();
    server.close().closeAllConnections();
  });
  const start = async (written: object, requests: object[] = [{}], values = {}) => {
    const user = { client, requests: requests.map((request) => requestOf(request)), values };
    const load = await RunningLoad.start(loadSchema.parse(written), access, user, () => seen.connections > 0);
    onTestFinished(() => load.kill());
    return load;
  };
  return { seen, cwd, tag, cancel, client, start };
}
