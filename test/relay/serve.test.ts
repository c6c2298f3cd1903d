import { existsSync, readFileSync } from "node:fs";
import { Writable } from "node:stream";
import dnsPacket from "dns-packet";
import { expect, test } from "vitest";
import { SCHEMA_FOLDER, schemaFiles } from "../../scripts/schemas.ts";
import { textOutput } from "../../src/cli/proxy/dashboard.ts";
import { Journal } from "../../src/cli/proxy/journal.ts";
import { TrafficCounts } from "../../src/cli/proxy/traffic-counts.ts";
import { serve, type ServeOptions } from "../../src/cli/proxy/serve.ts";
import type { ProxyRun } from "../../src/core/proxy-run.ts";
import { PortProxy } from "../../src/relay/port-proxy.ts";
import { closedPort, dial, echoServer, HOST, settle, udpSocket, until } from "./rig.ts";
import { readJournal, scratchFile, served } from "./served.ts";

function runFile(
  upstreams: Record<string, number>,
  phases: ProxyRun["phases"],
  name = "test run",
  listen = `${HOST}:0`,
): string {
  const proxies = Object.entries(upstreams).map(([proxy, port]) => ({
    name: proxy,
    protocol: proxy === "dns" ? "udp" : "tcp",
    listen,
    upstream: `${HOST}:${port}`,
  }));
  return scratchFile("run.json", JSON.stringify({ schema_version: 1, name, proxies, phases }));
}

const HOLD: ProxyRun["phases"][number]["proxies"] = [{ proxy: "db", faults: [{ type: "blackhole", flow: "both" }] }];

test("held bytes stay held across two blackholes, and flow when a phase does not name the proxy", async () => {
  const journal = scratchFile("journal.ndjson");
  const phases = [
    { name: "one", duration: "1500ms", proxies: HOLD },
    { name: "two", duration: "200ms", proxies: HOLD },
    { name: "well", proxies: [] },
  ];
  const { port, events, stop } = await served(runFile({ db: await echoServer() }, phases), { journal });
  const client = dial(port("db"));
  client.socket.write("held");
  await client.receive(4);
  expect(events.at(-1)).toMatchObject({ progress: { phase_name: "well", phase_index: 3, phase_duration_ms: null } });

  const { transport } = await stop();
  expect(transport.tcp_streams).toMatchObject([
    { proxy: "db", outcome: "active", closed_at: null, bytes_to_client: 4 },
  ]);
  expect(events.slice(-2).map(({ type }) => type)).toEqual(["interrupted", "run-completed"]);
  expect(readJournal(journal)).toMatchObject([
    {
      type: "run-started",
      name: "test run",
      seed: 42,
      proxies: [{ listen: `tcp://${HOST}:${port("db")}` }],
      faults: HOLD,
    },
    { type: "phase-started", progress: { phase_name: "one", phase_duration_ms: 1500 } },
    { type: "phase-completed", phase_name: "one", hits: [{ proxy: "db", fault: "blackhole" }] },
    { type: "phase-started", progress: { phase_name: "two" } },
    { type: "phase-completed", phase_name: "two", hits: [{ connections: 1, bytes: 4 }] },
    { type: "phase-started", progress: { phase_name: "well" } },
    { type: "phase-completed", hits: [] },
    { type: "tcp-stream-completed", stream: { stream_id: transport.tcp_streams[0]?.stream_id, outcome: "cancelled" } },
    { type: "run-completed", status: { tcp: { opened: 1, impacted: 1, completed: 1, active: 0 }, dropped_records: 0 } },
  ]);
});

test("the journal says how each connection and exchange ended", async () => {
  const journal = scratchFile("journal.ndjson");
  const [echo, resolver, asker] = [await echoServer(), await udpSocket(), await udpSocket()];
  const proxies: typeof HOLD = [
    {
      proxy: "slow",
      faults: [{ type: "latency", flow: "to-client", distribution: { type: "uniform", min_ms: 20, max_ms: 20 } }],
    },
    { proxy: "flaky", faults: [{ type: "connection-reset", flow: "to-client", probability: 1 }] },
    { proxy: "dns", faults: [{ type: "dns", case: "serv-fail" }] },
  ];
  const run = await served(
    runFile({ slow: echo, flaky: echo, gone: await closedPort(), dns: resolver.port }, [{ name: "bad", proxies }]),
    { journal },
  );
  const records = (): number => readFileSync(journal, "utf8").match(/-(stream|exchange)-completed/g)?.length ?? 0;
  for (const [index, proxy] of ["slow", "flaky", "gone"].entries()) {
    dial(run.port(proxy)).socket.end("ping");
    await until(() => records() === index + 1);
  }
  asker.socket.send(dnsPacket.encode({ type: "query", questions: [{ type: "A", name: "db" }] }), run.port("dns"), HOST);
  await until(() => asker.received.length === 1);

  expect((await run.stop()).transport.status).toMatchObject({
    tcp: { opened: 3, completed: 3, impacted: 2, failed: 1 },
    udp: { started: 1, impacted: 1, failed: 0, average_request_bytes: 20 },
    effects: { latency_applications: 1, average_latency_ms: 20, connection_resets: 1, dns_interventions: 1 },
    last_failure: { stage: "connect", category: "connection-refused" },
  });
  expect(readJournal(journal).slice(2, 6)).toMatchObject([
    {
      stream: {
        proxy: "slow",
        outcome: "completed",
        bytes_to_upstream: 4,
        bytes_to_client: 4,
        faults: { latency: { applications: 1, total_delay_ms: 20 } },
      },
    },
    { stream: { proxy: "flaky", outcome: "fault-reset", bytes_to_upstream: 4, bytes_to_client: 0, failure: null } },
    { stream: { proxy: "gone", outcome: "upstream-connect-failed" } },
    { exchange: { proxy: "dns", outcome: "completed", faults: { dns_interventions: 1 } } },
  ]);
});

test("a run ends by itself when its last phase has a duration, and frees its ports", async () => {
  const { result, port, events } = await served(
    runFile({ db: await echoServer() }, [{ name: "brief", duration: "50ms", proxies: [] }]),
  );
  expect(await result).toMatchObject({ outcome: { type: "success" } });
  expect(events.map(({ type }) => type)).not.toContain("interrupted");
  expect(await dial(port("db")).ended()).toBe("ECONNREFUSED");
});

test("refuse closes the port for as long as its phase lasts", async () => {
  const refuse: typeof HOLD = [{ proxy: "db", faults: [{ type: "refuse" }] }];
  const upstreams = { db: await echoServer() };
  const refusing = await served(runFile(upstreams, [{ name: "refusing", proxies: refuse }]));
  expect(await dial(refusing.port("db")).ended()).toBe("ECONNREFUSED");

  const healed = await served(
    runFile(upstreams, [
      { name: "refusing", duration: "20ms", proxies: refuse },
      { name: "well", proxies: [] },
    ]),
  );
  await healed.phase("well");
  const client = dial(healed.port("db"));
  client.socket.write("back");
  expect(await client.receive(4)).toBe("back");
});

test("a journal that has stalled drops and counts records, and traffic goes on", async () => {
  const counts = new TrafficCounts();
  counts.journal = new Journal(new Writable({ write: () => {} }));
  const proxy = new PortProxy(
    { name: "db", protocol: "tcp", listen: `${HOST}:0`, upstream: `${HOST}:${await echoServer()}` },
    1,
  );
  counts.watch(proxy);
  await proxy.open();
  for (let batch = 0; batch < 11; batch += 1) {
    const clients = Array.from({ length: 100 }, () => dial(Number(proxy.listen.split(":")[1])));
    await Promise.all(clients.map((client) => (client.socket.end("x"), client.receive(1))));
  }
  await until(() => counts.status().tcp.completed === 1100);
  proxy.destroy();
  expect(counts.status().dropped_records).toBe(1100 - 1024);
});

test("a journal that cannot be written says so", async () => {
  const journal = new Journal(new Writable({ write: (_chunk, _encoding, done) => done(new Error("disk full")) }));
  journal.write({ type: "phase-completed", phase_name: "a", phase_index: 1, completed_at: "", hits: [] });
  await settle();
  await journal.close();
  expect([journal.error?.message, journal.droppedRecords]).toEqual(["disk full", 1]);
});

test("what cannot start says where and why, and leaves no journal", async () => {
  const start = (file: string | undefined, options: ServeOptions): Promise<unknown> =>
    serve(file, options, AbortSignal.abort(), () => {});
  const [taken, phases, journal] = [await echoServer(), [{ name: "idle", proxies: [] }], scratchFile("new.ndjson")];
  await expect(start(undefined, {})).rejects.toThrow("Name a run file, or give --api");
  await expect(start(undefined, { api: "http://x" })).rejects.toThrow("--api http://x: expected a port");
  await expect(start(undefined, { api: String(taken) })).rejects.toThrow("the port is in use");
  await expect(
    start(runFile({ db: await echoServer() }, phases, "clash", `${HOST}:${taken}`), { journal }),
  ).rejects.toThrow(/run.json:1:\d+ {2}proxies\[0\].listen: the port is in use/);
  expect(existsSync(journal)).toBe(false);

  const kept = scratchFile("old.ndjson", "evidence");
  await expect(start(runFile({ db: taken }, phases), { journal: kept })).rejects.toThrow(
    "a journal never overwrites one",
  );
  expect(readFileSync(kept, "utf8")).toBe("evidence");
});

test("text goes to a log as a line for each phase, and to a terminal as a dashboard; names stay text", async () => {
  const phases = [{ name: "held\n::error::x", proxies: HOLD }];
  const { events, stop } = await served(runFile({ db: await echoServer() }, phases, "::warning::\u001b[2Jdrill"));
  await stop();
  const shown = (isTTY: boolean): string => {
    let text = "";
    const out = new Writable({ write: (chunk: Buffer, _encoding, done) => ((text += chunk.toString()), done()) });
    events.forEach(textOutput(Object.assign(out, { isTTY, columns: 100, rows: 30 })));
    return text;
  };
  expect(
    shown(false)
      .replace(/:\d+/g, ":PORT")
      .replace(/for [\d.]+s/, "for TIME"),
  ).toBe(
    [
      ": :warning::drill (seed 42)",
      "  db  tcp://127.0.0.1:PORT  -> 127.0.0.1:PORT",
      "Phase 1 of 1, held ::error::x, until stopped: blackhole on db",
      "Interrupted.",
      "Ran for TIME.",
      "  TCP  0 connections: 0 open, 0 hit, 0 failed\n",
    ].join("\n"),
  );
  expect(shown(true)).toContain("db  blackhole  connections hit: 0  bytes hit: 0");
  expect(shown(true)).not.toContain("\u001b[2J");
});

test.each(schemaFiles())("schemas/%s is what `npm run schemas` writes", (name, text) => {
  expect(readFileSync(new URL(name, SCHEMA_FOLDER), "utf8")).toBe(text);
});
