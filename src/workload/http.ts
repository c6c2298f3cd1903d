import { isIP } from "node:net";
import { checkServerIdentity, type ConnectionOptions } from "node:tls";
import type { CookieJar } from "tough-cookie";
import { buildConnector, Client } from "undici";
import { allowsHost } from "../core/hosts.ts";
import { findPort, portOf } from "../core/ports.ts";
import { isSensitive } from "../core/sensitive.ts";
import { Collector, type Output } from "./output.ts";

const MOST_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];
/** As `URL` spells them, which writes 127.0.0.1 inside an IPv6 address as 7f00:1. */
const LOOPBACK_HOST = /^((.*\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::(1?|ffff:(7f\w\w:\w+|0:0))\])$/;

const CERTIFICATE_ERROR = /^(?!ERR_SSL).*(CERT|UNABLE_TO_VERIFY)/;
export const UNTRUSTED_ADVICE = "Name the certificate's authority under tls.ca, or set tls.verify to false.";

/** A published port as the user knows it, and the port on loopback that leads to this stack's. */
export type PortMap = { service: string; port: number; hostPort?: number; localPort: number }[];

export type Network = {
  ports: PortMap;
  allowHosts: string[];
  tls: ConnectionOptions;
  kept?: KeptConnections;
  connect?: (port: PortMap[number]) => Client;
};
export type HttpCall = {
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: string;
  followRedirects: boolean;
  /** The answer is whole once its headers are, so a page that streams for ever still gives its status. */
  isBodyIgnored?: boolean;
};
export type HttpAnswer = {
  status: number;
  headers: Record<string, string>;
  output: Output;
  url: string;
  setsCookie?: boolean;
};

/** Idle connections, for a load: its users would keep theirs too, and opening one costs more than a request. */
export class KeptConnections {
  readonly #idle = new Map<string, Client[]>();

  /** The one last used, so that those which a peak left over fall idle and close. */
  take(origin: string): Client | undefined {
    return this.#idle.get(origin)?.pop();
  }

  keep(origin: string, client: Client): void {
    if (!this.#idle.has(origin)) this.#idle.set(origin, []);
    this.#idle.get(origin)!.push(client);
  }

  close(): void {
    for (const clients of this.#idle.values()) for (const client of clients.splice(0)) void client.destroy();
  }
}

/** Unless the network keeps connections, a call has its own, since one kept from before a fault would fail for our reasons and not the app's. */
export async function sendHttp(
  first: HttpCall,
  network: Network,
  jar: CookieJar | undefined,
  signal: AbortSignal,
): Promise<HttpAnswer> {
  let [call, way] = [first, network];
  let setsCookie = false;
  for (let redirects = 0; ; redirects += 1) {
    const answer = await sendOnce(call, way, jar, signal);
    answer.setsCookie = setsCookie ||= "set-cookie" in answer.headers;
    const { location } = answer.headers;
    if (!call.followRedirects || !location || !REDIRECTS.includes(answer.status) || redirects === MOST_REDIRECTS)
      return answer;
    const next = new URL(location, call.url);
    const keepsBody = answer.status >= 307 || call.method === "HEAD";
    const isElsewhere = next.origin !== new URL(call.url).origin;
    if (isElsewhere && keepsBody && call.body !== undefined) return answer;
    // Our client certificate is a credential too.
    if (next.hostname !== new URL(call.url).hostname)
      way = { ...way, tls: { ...way.tls, cert: undefined, key: undefined }, kept: undefined };
    const carried = ([name]: [string, string]): boolean =>
      (keepsBody || !name.startsWith("content-")) &&
      (!isElsewhere || (/^(accept|user-agent)/.test(name) && !isSensitive(name)));
    const headers = Object.fromEntries(Object.entries(call.headers).filter(carried));
    call = { ...call, url: next.href, headers, ...(keepsBody ? {} : { method: "GET", body: undefined }) };
  }
}

async function sendOnce(
  { method, url: href, headers, body, isBodyIgnored }: HttpCall,
  network: Network,
  jar: CookieJar | undefined,
  signal: AbortSignal,
): Promise<HttpAnswer> {
  const url = new URL(href);
  const client = network.kept?.take(url.origin) ?? connectionTo(url, network);
  let isKept = false;
  // A request that is still connecting does not hear its own signal.
  const hangUp = (): void => void client.destroy();
  signal.addEventListener("abort", hangUp);
  try {
    const cookie = [headers.cookie, jar?.getCookieStringSync(href)].filter(Boolean).join("; ");
    const response = await client.request({
      method,
      path: url.pathname + url.search,
      headers: { ...headers, ...(cookie && { cookie }) },
      body,
      signal,
    });
    for (const line of [response.headers["set-cookie"] ?? []].flat())
      jar?.setCookieSync(line, href, { ignoreError: true });
    const output = new Collector();
    if (isBodyIgnored) response.body.on("error", () => undefined).destroy();
    else for await (const chunk of response.body) output.add(chunk as Buffer);
    const received = Object.entries(response.headers).map(([name, value]): [string, string] => [
      name,
      [value].flat().join(", "),
    ]);
    network.kept?.keep(url.origin, client);
    isKept = network.kept !== undefined;
    return { status: response.statusCode, headers: Object.fromEntries(received), output, url: href };
  } finally {
    signal.removeEventListener("abort", hangUp);
    if (!isKept) hangUp();
  }
}

function connectionTo(url: URL, network: Network): Client {
  const published = findPort(network.ports, url);
  if (network.connect && published) return network.connect(published);
  const address = addressOf(url, network);
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const connector = buildConnector({
    ...network.tls,
    // With no SNI, the certificate would be checked against the address that we dial.
    checkServerIdentity: (_, certificate) => checkServerIdentity(host, certificate),
    timeout: 0,
    allowH2: false,
  });
  const servername = isIP(host) ? undefined : host;
  return new Client(url.origin, {
    connect: (options, done) =>
      connector({ ...options, ...address, servername }, (...outcome) => {
        const [error] = outcome;
        if (error && CERTIFICATE_ERROR.test(String((error as NodeJS.ErrnoException).code)))
          error.message += `. ${UNTRUSTED_ADVICE}`;
        done(...outcome);
      }),
    headersTimeout: 0,
    bodyTimeout: 0,
  });
}

/** Only the socket is redirected: the URL, `Host` and SNI stay as the user wrote them. */
function addressOf(url: URL, { ports, allowHosts }: Network): { hostname: string; port: string } {
  const isLoopback = LOOPBACK_HOST.test(url.hostname);
  const isAllowed = !isLoopback && allowsHost(allowHosts, url.hostname);
  const published = findPort(ports, url);
  if (published && !(isAllowed && allowHosts.includes(url.hostname)))
    return { hostname: "127.0.0.1", port: String(published.localPort) };
  if (isAllowed) return { hostname: url.hostname, port: String(portOf(url)) };
  throw new Error(
    isLoopback
      ? `the stack does not publish port ${portOf(url)}, so whatever listens there is not ours to test`
      : `${url.hostname} is outside the stack; list it in allow_hosts to call it`,
  );
}
