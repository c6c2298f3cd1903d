import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { unescape } from "node:querystring";
import { UsageError } from "../../core/errors.ts";
import { formatHostPort, parseHostPort } from "../../core/proxy-address.ts";
import { bindProblem } from "../../relay/bind-problem.ts";
import { resolveListen } from "../../relay/port-proxy.ts";
import { badBody, parseJson } from "./body.ts";
import type { Collection } from "./collection.ts";
import { errorBody, ROUTES } from "./routes.ts";

export interface Api {
  url: string;
  /** Waits for the calls under way, any of which may yet open a port. */
  close(): Promise<void>;
}

interface Reply {
  status: number;
  text?: string;
  type?: string;
}

const MOST_BODY_BYTES = 4 * 1024 * 1024;
const PLAIN = "text/plain; charset=utf-8";

/** Serves Toxiproxy's HTTP API. It has no authentication, so an address without a host means loopback. */
export async function serveApi(address: string, collection: Collection): Promise<Api> {
  const given = parseHostPort(/^\d+$/.test(address) ? `:${address}` : address);
  if (!given)
    throw new UsageError(`--api ${address}: expected a port, or a host and a port, such as 8474 or 127.0.0.1:8474.`);

  // Binding a port takes a moment, so calls take turns, or two could both claim one name.
  let turn: Promise<unknown> = Promise.resolve();
  const server = createServer((request, response) => {
    void readBody(request)
      .then((body) => {
        const reply = turn.then(() => answer(request, body, collection));
        turn = reply;
        return reply;
      })
      .then(({ status, text, type }) => {
        response
          .writeHead(status, { "X-Toxiproxy-Request-Id": randomUUID(), ...(type && { "Content-Type": type }) })
          .end(text);
      })
      .catch(() => response.destroy());
  });
  try {
    await once(
      server.listen(await resolveListen(formatHostPort({ ...given, host: given.host || "127.0.0.1" }))),
      "listening",
    );
  } catch (cause) {
    throw new UsageError(`--api ${address}: ${bindProblem(cause)}`, { cause });
  }
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${formatHostPort({ host: bound.address, port: bound.port })}`,
    async close() {
      server.close().closeAllConnections();
      await turn;
    },
  };
}

async function answer(
  { url = "", method = "", headers }: IncomingMessage,
  text: string | undefined,
  collection: Collection,
): Promise<Reply> {
  // A web page can post to loopback, and would otherwise be able to open ports on this machine.
  if (headers["user-agent"]?.startsWith("Mozilla/"))
    return { status: 403, text: "User agent not allowed\n", type: PLAIN };
  const path = url.replace(/\?.*/s, "");
  const [pattern, methods] = ROUTES.find(([candidate]) => candidate.test(path)) ?? [];
  if (!pattern || !methods) return { status: 404, text: "404 page not found\n", type: PLAIN };
  const handler = methods[method];
  if (!handler) return { status: 405 };
  const [, proxy = "", toxic = ""] = pattern.exec(path) ?? [];
  const body = (): unknown => {
    if (text === undefined) throw badBody(`larger than ${MOST_BODY_BYTES} bytes`);
    return parseJson(text);
  };
  try {
    const [status, value] = await handler({ collection, proxy: unescape(proxy), toxic: unescape(toxic), body });
    return value === undefined ? { status } : { status, text: JSON.stringify(value), type: "application/json" };
  } catch (error) {
    const failure = errorBody(error);
    return { status: failure.status, text: `${JSON.stringify(failure)}\n`, type: PLAIN };
  }
}

/** Undefined if it is too large. */
async function readBody(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request as AsyncIterable<Buffer>)
    if ((bytes += chunk.length) <= MOST_BODY_BYTES) chunks.push(chunk);
  return bytes > MOST_BODY_BYTES ? undefined : Buffer.concat(chunks).toString();
}
