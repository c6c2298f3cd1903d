import type { Program, System } from "./process.ts";
import type { App } from "./run.ts";

/** Things that sound apps do, and that can look like bugs. */
export type Traits = {
  /** The list shows only this many of the newest orders. */
  pageSize?: number;
  /** A session ends after this long. */
  expiryS?: number;
  /** So many orders are taken in each `windowS`, and the rest are answered 429. */
  quota?: { orders: number; windowS: number };
  /** After three failures in a row, the store is left alone for this long. */
  breakerS?: number;
  session?: "cookie" | "token";
  /** Sessions do not outlive a restart, which is a weakness and no finding. */
  forgetsSessions?: boolean;
  /** A job reads the store for two seconds, and then sleeps for this long. */
  periodS?: number;
  /** Orders go to two stores. One follows the other, and takes over when that fails. */
  failover?: boolean;
  /** A worker ships each order. */
  worker?: boolean;
  /** An order is not indexed, so it can be counted twice. A check says that none is. */
  check?: boolean;
  bootMs?: number;
};

export const BUGS = [
  "swallows-write-error",
  "store-forgets",
  "lost-row-answers-200",
  "dead-connection",
  "429-for-ever",
  "old-address",
  "crashes",
  "retry-doubles",
  "worker-stops",
  "job-lost",
] as const;
export type Bug = (typeof BUGS)[number];

const QUICK = { timeoutMs: 1000 };

/** An app that takes orders. It is sound unless it has a bug. */
export function shop(given: Traits = {}, bugs: Bug[] = [], config: object = {}): App {
  const has = (bug: Bug) => bugs.includes(bug);
  const traits = {
    ...given,
    worker: given.worker || has("worker-stops") || has("job-lost"),
    check: given.check || has("retry-doubles"),
    session: given.session ?? (given.expiryS || given.forgetsSessions ? "token" : undefined),
  };
  const services: App["services"] = {
    db: store(has),
    api: { port: 8000, published: 8080, bootMs: traits.bootMs, start: (system) => api(system, traits, has) },
  };
  if (traits.failover) Object.assign(services, { cache1: cache("cache2", true), cache2: cache("cache1", false) });
  if (traits.worker) services.worker = { start: (system) => void ship(system, has) };
  if (traits.periodS) services.reports = { start: (system) => void report(system, traits.periodS!) };
  return { services, config: { ...workload(traits), ...config } };
}

function workload({ session, pageSize, worker, check }: Traits) {
  const headers = session === "token" ? { Authorization: "Bearer {token}" } : {};
  const login = { name: "log in", method: "POST", path: "/login", json: { user: "ann" } };
  return {
    health_path: "/health",
    setup: session ? [{ ...login, ...(session === "token" && { capture: { token: "json.token" } }) }] : [],
    requests: [
      {
        name: "order",
        method: "POST",
        path: "/orders",
        headers,
        json: { item: "{unique}" },
        capture: { id: "json.id", item: "request.json.item" },
      },
      { name: "read", path: "/orders/{id}", headers },
      ...(pageSize ? [{ name: "list", path: "/orders", headers, expect_body: "{item}" }] : []),
      ...(worker ? [{ name: "track", path: "/shipments/{id}", headers, eventually: "5s" }] : []),
      { name: "home", path: "/" },
    ],
    checks: check ? [{ name: "no order is doubled", service: "db", run: ["doubles"] }] : [],
  };
}

function store(has: (bug: Bug) => boolean): Program {
  return {
    image: "postgres:18",
    port: 5432,
    start({ disk }) {
      const isForgetful = has("store-forgets") || has("lost-row-answers-200");
      if (isForgetful || !disk.orders) Object.assign(disk, { orders: new Map(), jobs: [], shipped: new Set() });
      disk.sessions ??= {};
      disk.lastId ??= 0;
      disk.ids ??= new Map();
      const verbs = {
        ping: () => "pong",
        reserve: () => ++disk.lastId,
        put({ id = ++disk.lastId, item }) {
          if (!disk.orders.has(id)) disk.jobs.push(id);
          disk.orders.set(id, item);
          return id;
        },
        get: ({ id }) => disk.orders.get(id),
        page: ({ size }) => [...disk.orders.values()].slice(-size),
        peek: () => disk.jobs[0],
        pop: () => disk.jobs.shift(),
        ship({ id }) {
          disk.shipped.add(id);
          disk.jobs = disk.jobs.filter((job) => job !== id);
        },
        isShipped: ({ id }) => disk.shipped.has(id),
        logIn: ({ token, atMs }) => (disk.sessions[token] = atMs),
        session: ({ token }) => disk.sessions[token],
      };
      return (message) => verbs[message.verb](message);
    },
    command: ({ disk }) => [Number(new Set(disk.orders?.values()).size < disk.orders?.size), ""],
  };
}

/** The follower calls the leader. When that fails it leads, and the other follows once it is back, so the link turns round. */
function cache(other: string, leadsFirst: boolean): Program {
  return {
    image: "redis:8",
    port: 6379,
    start(system) {
      let leads = leadsFirst && !system.disk.hasBooted;
      system.disk.hasBooted = true;
      void (async () => {
        for (let misses = 0; !leads; await system.sleep(500)) {
          misses = await system.call(other, "sync", QUICK).then(
            () => 0,
            () => misses + 1,
          );
          leads = misses >= 2;
        }
      })();
      return () => leads;
    },
  };
}

function api(system: System, traits: Traits, has: (bug: Bug) => boolean) {
  const address = has("old-address") ? system.addressOf("db") : undefined;
  const remembered = {};
  let [failures, openUntilMs, hasFailed, spent, window] = [0, 0, false, 0, 0];

  async function db(verb: string, fields = {}) {
    if (system.nowMs() < openUntilMs || (hasFailed && has("dead-connection"))) throw new Error("no connection");
    try {
      const reply = await system.call("db", { verb, ...fields }, { ...QUICK, address });
      failures = 0;
      return reply;
    } catch (error) {
      hasFailed = true;
      if (has("crashes")) await system.exit(1);
      if (traits.breakerS && ++failures >= 3) openUntilMs = system.nowMs() + 1000 * traits.breakerS;
      throw error;
    }
  }

  async function logIn() {
    const [token, atMs] = [crypto.randomUUID(), system.nowMs()];
    if (traits.forgetsSessions) remembered[token] = atMs;
    else await db("logIn", { token, atMs });
    return traits.session === "cookie" ? [200, {}, { "set-cookie": `sid=${token}` }] : [200, { token }];
  }

  async function isLoggedIn({ cookie, authorization }) {
    const token = (cookie ?? authorization ?? "").slice(-36);
    const sinceMs = traits.forgetsSessions ? remembered[token] : await db("session", { token });
    return typeof sinceMs === "number" && system.nowMs() - sinceMs < 1000 * (traits.expiryS ?? Infinity);
  }

  async function order({ item }) {
    if (traits.quota) {
      const now = Math.floor(system.nowMs() / 1000 / traits.quota.windowS);
      [spent, window] = [now === window ? spent + 1 : 1, now];
      if (spent > traits.quota.orders) return [429];
    }
    if (traits.failover)
      await system
        .call("cache1", "drop", { timeoutMs: 200 })
        .catch(() => system.call("cache2", "drop", { timeoutMs: 200 }))
        .catch(() => undefined);
    if (has("retry-doubles")) return [201, { id: await db("put", { item }).catch(() => db("put", { item })) }];
    const id = await db("reserve");
    const put = () => db("put", { id, item });
    await put().catch(has("swallows-write-error") ? () => undefined : put);
    return [201, { id }];
  }

  async function answer({ method, path, headers, body }) {
    if (path === "/" || path === "/health") return [200];
    if (hasFailed && has("429-for-ever")) return [429];
    if (path === "/login") return logIn();
    if (traits.session && !(await isLoggedIn(headers))) return [401];
    if (method === "POST") return order(body);
    if (path === "/orders") return [200, await db("page", { size: traits.pageSize })];
    const id = Number(path.split("/")[2]);
    if (path.startsWith("/shipments")) return [(await db("isShipped", { id })) ? 200 : 404];
    const item = await db("get", { id });
    return item ? [200, { id, item, servedAtMs: system.nowMs() }] : [has("lost-row-answers-200") ? 200 : 404];
  }
  return (request) => answer(request).catch(() => [503]);
}

async function ship(system: System, has: (bug: Bug) => boolean) {
  for (let hasWorked = false; ;) {
    try {
      const id = await system.call("db", { verb: has("job-lost") ? "pop" : "peek" }, QUICK);
      hasWorked = true;
      await (id ? system.call("db", { verb: "ship", id }, QUICK) : system.sleep(250));
    } catch {
      if (hasWorked && has("worker-stops")) return;
      await system.sleep(250);
    }
  }
}

async function report(system: System, periodS: number) {
  for (; ; await system.sleep(1000 * periodS))
    for (let step = 0; step < 8; step += 1) {
      await system.call("db", { verb: "ping" }, QUICK).catch(() => undefined);
      await system.sleep(250);
    }
}
