// Made-up projects and results, for the suites in which only their size matters.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { emptyProfile, type Profile } from "../../src/core/profile.ts";
import type { Result } from "../../src/core/result.ts";
import { onService, RECOVER } from "../../src/plan/steps.ts";
import { writeRun } from "../../test/commands/folders.ts";
import { scripted, type Scripted, simulated } from "../../test/results/simulated.ts";

export const SHARDS = 8;

export type Size = { services: number; requests: number; trials: number; earlier: number };

/** 50 trials a link, of which 3 are `core`. One trial in 97 fails, and one in 41 hangs. */
export function scriptedPlan(trials: number): Scripted[] {
  const links = trials / 50;
  return Array.from({ length: trials }, (_, index) =>
    scripted(
      `${index < 3 * links ? "core" : "timed"} / api -> store${index % links}:5432 / fault${index % 7} / #${index}`,
      {
        breaks: index % 97 === 0 ? "list orders" : undefined,
        weakness: index % 41 === 0 ? ["hang", "read order"] : undefined,
      },
    ),
  );
}

/** Writes a run's shards to `shards/` and earlier runs to `past/`. Returns what the shards should merge into. */
export function writeResults(dir: string, { trials, earlier }: Pick<Size, "trials" | "earlier">): Result {
  const plan = scriptedPlan(trials);
  for (let index = 1; index <= SHARDS; index++)
    writeRun(dir, `shards/${index}`, simulated(plan, { shard: { index, count: SHARDS } }));
  const whole = simulated(plan);
  for (let week = 0; week < earlier; week++) {
    const startedAt = new Date(Date.UTC(2026, 0, 1 + 7 * week)).toISOString();
    writeRun(dir, `past/${week}`, { ...whole, started_at: startedAt, traces: [], log_files: [] });
  }
  return whole;
}

/** An API in front of stores, with a config, a trace and a proxy run file. `bare/` has the Compose file alone. */
export function writeProject(dir: string, size: Size): void {
  const stores = storesOf(size);
  const store = (name: string): object => ({ image: "postgres:16", environment: { POSTGRES_PASSWORD: `of-${name}` } });
  const compose = {
    services: {
      api: { image: "node:26-slim", ports: ["18080:8000"], depends_on: stores },
      ...Object.fromEntries(stores.map((name) => [name, store(name)])),
    },
  };
  const requests = requestsOf(size);
  const config = { base_url: "http://localhost:18080", requests };
  const trace = { schema_version: 1, runner: "compose", seed: 42, config_file: null, failure_signature: null };
  const sent = requests.map(({ name }) => ({ kind: "request", name, params: { validate: true } }));
  const actions = [...sent, onService("kill", "api"), RECOVER].map((action, index) => ({ ...action, index }));
  const proxies = stores.map((name) => ({ name, protocol: "tcp", listen: "127.0.0.1:0", upstream: "127.0.0.1:9" }));
  const phase = { name: "calm", duration: "1ms", proxies: [] };
  const files = {
    "compose.yaml": stringify(compose),
    "bare/compose.yaml": stringify(compose),
    "chaos.yaml": stringify(config),
    "trace.json": JSON.stringify({ ...trace, watched: { background: [], breakers: {} }, compose: config, actions }),
    "proxies.json": JSON.stringify({ schema_version: 1, name: "start", proxies, phases: [phase] }),
  };
  mkdirSync(join(dir, "bare"), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, name), text);
}

/** As if each write and its read had used one store, in three exchanges. */
export function profileOf(size: Size): Profile {
  const links = storesOf(size).map((name) => `api -> ${name}:5432`);
  const profile: Profile = {
    ...emptyProfile(),
    services: ["api", ...storesOf(size)],
    stores: storesOf(size),
    links: links.toSorted(),
  };
  for (const [index, { name }] of requestsOf(size).entries()) {
    const link = links[Math.floor(index / 2) % links.length]!;
    profile.requests[name] = { called: ["api"], links: [link], exchanges: { [link]: 3 } };
    profile.roundExchanges[link] = (profile.roundExchanges[link] ?? 0) + 3;
  }
  return profile;
}

function storesOf({ services }: Size): string[] {
  return Array.from({ length: services - 1 }, (_, index) => `store${index}`);
}

function requestsOf({ requests }: Size): { name: string }[] {
  return Array.from({ length: requests / 2 }, (_, index) => [
    { name: `create ${index}`, method: "POST", path: `/things${index}`, capture: { [`id${index}`]: "json.id" } },
    { name: `read ${index}`, path: `/things${index}/{id${index}}` },
  ]).flat();
}
