// One script of calls to Toxiproxy's API, each with the answer that Toxiproxy 2.12 gives.
// The tests hold us to these answers, and `npm run bench -- toxiproxy-api` holds Toxiproxy itself to them.

export interface ApiCall {
  request: string;
  /** A string is sent as it is. */
  send?: unknown;
  userAgent?: string;
  status: number;
  body: unknown;
}

/** `first` and `second` are free loopback addresses. */
export function apiCalls(first: string, second: string): ApiCall[] {
  const ok = (request: string, send: unknown, status: number, body: unknown = ""): ApiCall => ({
    request,
    send,
    status,
    body,
  });
  const fails = (request: string, send: unknown, status: number, error: string, more = {}): ApiCall =>
    ok(request, send, status, { error, status, ...more });
  const toxic = (type: string, attributes: object, more = {}): object => ({
    attributes,
    name: `${type}_downstream`,
    type,
    stream: "downstream",
    toxicity: 1,
    ...more,
  });
  const BAD_BODY = "bad request body:";
  const TOXICS = "/proxies/db/toxics";
  const noProxies = { proxies: null };

  const db = { name: "db", listen: first, upstream: "127.0.0.1:1" };
  const cache = { name: "cache", listen: second, upstream: "127.0.0.1:2" };
  const view = (proxy: object, more = {}): object => ({ ...proxy, enabled: true, toxics: [], ...more });
  const latency = toxic("latency", { latency: 500, jitter: 20 }, { toxicity: 0.3 });
  const upstream = toxic("bandwidth", { rate: 1 }, { name: "bandwidth_UpStream", stream: "UpStream" });
  const inUse = `listen tcp ${first}: bind: address already in use`;
  const everyOtherToxic = Object.entries({
    slow_close: { delay: 0 },
    timeout: { timeout: 0 },
    reset_peer: { timeout: 0 },
    slicer: { average_size: 0, size_variation: 0, delay: 0 },
    limit_data: { bytes: 0 },
    noop: {},
  });

  return [
    ok("GET /version", undefined, 200, { version: "any" }),
    ok("GET /proxies", undefined, 200, {}),
    ok("GET /nowhere", undefined, 404, "404 page not found\n"),
    ok("GET /metrics", undefined, 404, "404 page not found\n"),
    ok("GET /proxies/", undefined, 404, "404 page not found\n"),
    ok("PUT /proxies", {}, 405),
    ok("GET /reset", undefined, 405),
    { ...ok("POST /proxies", db, 403, "User agent not allowed\n"), userAgent: "Mozilla/5.0" },

    fails("POST /proxies", "", 400, BAD_BODY),
    fails("POST /proxies", "{", 400, BAD_BODY),
    fails("POST /proxies", [], 400, BAD_BODY),
    fails("POST /proxies", { ...db, enabled: "yes" }, 400, BAD_BODY),
    fails("POST /proxies", null, 400, "missing required field: name"),
    fails("POST /proxies", { name: "db" }, 400, "missing required field: upstream"),
    fails("POST /proxies", { ...db, listen: "nonsense" }, 500, "listen tcp: address nonsense: missing port in address"),
    ok("POST /proxies", { ...db, unknown: 1, enabled: null }, 201, view(db)),
    fails("POST /proxies", db, 409, "proxy already exists"),
    fails("POST /proxies", { ...cache, listen: first }, 500, inUse),
    ok("POST /proxies", { Name: "__proto__ é", UPSTREAM: "nowhere", enabled: false }, 201, {
      name: "__proto__ é",
      listen: "",
      upstream: "nowhere",
      enabled: false,
      toxics: [],
    }),
    ok("DELETE /proxies/__proto__%20%C3%A9", undefined, 204),
    ok("GET /proxies/db?ignored=1", undefined, 200, view(db)),
    ...["GET /proxies/no", "DELETE /proxies/no", "GET /proxies/no/toxics", "GET /proxies/no/toxics/x"].map((request) =>
      fails(request, undefined, 404, "proxy not found"),
    ),
    fails("PATCH /proxies/no", "{", 404, "proxy not found"),
    fails("POST /proxies/no/toxics", "{", 404, "proxy not found"),

    fails(`POST ${TOXICS}`, "{", 400, BAD_BODY),
    fails(
      `POST ${TOXICS}`,
      { type: "nope", stream: "sideways" },
      400,
      "stream was invalid, can be either upstream or downstream",
    ),
    fails(
      `POST ${TOXICS}`,
      { type: "latency", stream: "" },
      400,
      "stream was invalid, can be either upstream or downstream",
    ),
    fails(`POST ${TOXICS}`, { type: "constructor" }, 400, "invalid toxic type"),
    fails(`POST ${TOXICS}`, {}, 400, "invalid toxic type"),
    fails(`POST ${TOXICS}`, { type: "latency", attributes: { latency: "500" } }, 400, BAD_BODY),
    fails(`POST ${TOXICS}`, { type: "latency", attributes: { latency: 1.5 } }, 400, BAD_BODY),
    fails(`POST ${TOXICS}`, { type: "latency", attributes: [] }, 400, BAD_BODY),
    fails(`POST ${TOXICS}`, { type: "latency", toxicity: "1" }, 400, BAD_BODY),
    ok(
      `POST ${TOXICS}`,
      { type: "latency", attributes: { Latency: 500, typo: true } },
      200,
      toxic("latency", { latency: 500, jitter: 0 }),
    ),
    fails(`POST ${TOXICS}`, { type: "latency", attributes: { latency: "bad too" } }, 409, "toxic already exists"),
    ok(`PATCH ${TOXICS}/latency_downstream`, { attributes: { jitter: 20 }, name: "ignored" }, 200, {
      ...latency,
      toxicity: 1,
    }),
    ok(`POST ${TOXICS}/latency_downstream`, { toxicity: 0.3 }, 200, latency),
    fails(`PATCH ${TOXICS}/latency_downstream`, { attributes: { jitter: "x" } }, 400, BAD_BODY),
    ok(`GET ${TOXICS}/latency_downstream`, undefined, 200, latency),
    ok(`POST ${TOXICS}`, { type: "bandwidth", stream: "UpStream", attributes: { rate: 1 } }, 200, upstream),
    ok(`GET ${TOXICS}`, undefined, 200, [upstream, latency]),
    ...everyOtherToxic.flatMap(([type, attributes]) => [
      ok(`POST ${TOXICS}`, { type }, 200, toxic(type, attributes)),
      ok(`DELETE ${TOXICS}/${type}_downstream`, undefined, 204),
    ]),
    ok(
      `POST ${TOXICS}`,
      { type: "timeout", name: "odd", toxicity: 7, attributes: { timeout: -1 } },
      200,
      toxic("timeout", { timeout: -1 }, { name: "odd", toxicity: 7 }),
    ),
    ok(`DELETE ${TOXICS}/odd`, undefined, 204),
    ...["GET", "DELETE", "PATCH"].map((method) => fails(`${method} ${TOXICS}/odd`, undefined, 404, "toxic not found")),

    ok(
      "POST /proxies/db",
      { enabled: false, name: "ignored" },
      200,
      view(db, { enabled: false, toxics: [upstream, latency] }),
    ),
    ok(
      "PATCH /proxies/db",
      { listen: second, enabled: true },
      200,
      view(db, { listen: second, toxics: [upstream, latency] }),
    ),
    fails("PATCH /proxies/db", { listen: "nonsense" }, 500, "address nonsense: missing port in address"),
    fails("PATCH /proxies/db", { upstream: 5 }, 400, BAD_BODY),
    ok("PATCH /proxies/db", { listen: first }, 200, view(db, { toxics: [upstream, latency] })),

    ok("POST /populate", [], 201, noProxies),
    fails("POST /populate", db, 400, BAD_BODY, noProxies),
    fails("POST /populate", [cache, { upstream: "x" }], 400, "missing required field: name at proxy 2", noProxies),
    fails("POST /populate", [{ name: "x" }], 400, "missing required field: upstream at proxy 1", noProxies),
    ok(
      "POST /populate",
      [
        { ...db, enabled: false },
        { ...cache, enabled: false },
      ],
      201,
      { proxies: [view(db, { toxics: [upstream, latency] }), view(cache, { enabled: false })] },
    ),
    ok("POST /reset", undefined, 204),
    ok("GET /proxies", undefined, 200, { cache: view(cache), db: view(db) }),
    ok(`POST ${TOXICS}`, { type: "noop" }, 200, toxic("noop", {})),
    fails(
      "POST /populate",
      [
        { ...db, upstream: "127.0.0.1:3" },
        { ...db, name: "clash" },
      ],
      500,
      inUse,
      { proxies: [view(db, { upstream: "127.0.0.1:3" })] },
    ),
    ok("DELETE /proxies/db", undefined, 204),
    ok("GET /proxies", undefined, 200, { cache: view(cache) }),
  ];
}

/** Leaves out what may differ: Toxiproxy's stray `Logger`, the version, and the parser's own words. */
export async function answerTo(
  url: string,
  { request, send, userAgent = "api-calls" }: ApiCall,
): Promise<Pick<ApiCall, "status" | "body">> {
  const [method, path] = request.split(" ");
  const response = await fetch(url + path, {
    method,
    headers: { "user-agent": userAgent },
    body: typeof send === "string" ? send : JSON.stringify(send),
  });
  const text = await response.text();
  const comparable = (key: string, value: unknown): unknown => {
    if (key === "Logger") return undefined;
    if (key === "version") return "any";
    return typeof value === "string" ? value.replace(/(?<=^bad request body:).*/s, "") : value;
  };
  return { status: response.status, body: /^[[{]/.test(text) ? JSON.parse(text, comparable) : text };
}
