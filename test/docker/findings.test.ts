import { join } from "node:path";
import { expect, test } from "vitest";
import { readDrawnTrace } from "../../src/config/drawn-trace.ts";
import { failureTimeline } from "../../src/report/html/timeline.ts";
import { notes, NOTES_CONFIG, notesCompose, role } from "./notes.ts";

const PASSWORD = "s3cret/pa ss&word";
const LOGIN = [
  { name: "form", path: "/login", capture: { csrf: { regex: 'value="(.+?)"' } } },
  {
    name: "log in",
    method: "POST",
    path: "/login",
    form: { csrf: "{csrf}", password: "${LOGIN_PASSWORD}" },
    follow_redirects: true,
  },
];

test("a lost write behind a login is found, replays from disk, leaks no secret, and can be guarded against or accepted", async () => {
  const environment = { PASSWORD: "${LOGIN_PASSWORD}", FORGETFUL: "${FORGETFUL-1}" };
  const config = {
    faults: ["kill"],
    services: ["store"],
    setup: LOGIN,
  };
  const project = notes(notesCompose({ environment }, { environment }), config);
  const env = { LOGIN_PASSWORD: PASSWORD };
  const { code, log, result } = await project.run([], env);
  expect(code, log).toBe(1);
  expect(result.findings).toMatchObject([
    { kind: "unexpected_status", dimension: "keeps_data", target: "store", replay: { attempted: 2, reproduced: 2 } },
  ]);
  const { trace, signature, fingerprint, replay_command } = result.findings[0]!;
  expect(project.trace(trace)).toMatchObject({
    runner: "compose",
    schema_version: 2,
    seed: 42,
    failure_signature: signature,
    replay: { attempted: 2, reproduced: 2 },
  });

  const { actions } = project.trace(trace);
  const timeline = failureTimeline(readDrawnTrace(join(project.dir, ".chaos"), trace)!)!;
  const kill = actions.find(({ kind }) => kind === "fault")!;
  expect(timeline.faults).toMatchObject([
    { name: "kill store", spans: [{ fromS: expect.closeTo(kill.timestamp_offset, 1) }] },
  ]);
  expect(timeline.stretches.map(({ name, fromS, toS }) => toS > fromS && name)).toEqual(["Before", "Fault", "Healed"]);
  expect(timeline.moments.map(({ kind }) => kind)).toEqual(["recovery", "failure"]);
  expect(project.read(".chaos/report.html")).toContain("Data still wrong");

  const written = log + project.output();
  expect(written).toMatch(/login with .*<redacted>/);
  for (const secret of [
    PASSWORD,
    new URLSearchParams({ p: PASSWORD }).toString().slice(2),
    btoa(PASSWORD),
    "session=in-",
  ])
    expect(written).not.toContain(secret);

  const replayed = await project.paste(`${replay_command} --attempts 3 --json`, env);
  expect(replayed.code, replayed.log).toBe(1);
  expect(JSON.parse(replayed.stdout).replay).toMatchObject({ attempted: 3, reproduced: 3 });
  expect((await project.paste(`${replay_command} --attempts 1`, { ...env, FORGETFUL: "" })).code).toBe(0);

  project.write({
    "chaos/regressions/lost.json": project.read(`.chaos/${trace}`),
    "chaos.yaml": { ...NOTES_CONFIG, ...config, explore: [] },
  });
  const guarded = await project.run([], env);
  expect(guarded.result.trial_reports).toMatchObject([
    { id: "regression / lost.json", outcome: "finding", fingerprints: [fingerprint] },
  ]);

  project.write({
    "chaos.yaml": { ...NOTES_CONFIG, ...config, accept: [{ fingerprint, reason: "notes may be lost" }] },
  });
  const accepted = await project.run([], env);
  expect(accepted.code, accepted.log).toBe(0);
  expect(accepted.result).toMatchObject({
    findings: [],
    accepted: [{ fingerprint, title: result.findings[0]!.title }],
  });
  expect(project.leftovers()).toEqual([]);
});

test("a service that cannot boot again because we refuse it a host is no finding, in any tier", async () => {
  const outside = role("dns", { networks: { default: { ipv4_address: "10.231.8.53" } } });
  const compose = notesCompose(
    {},
    { dns: ["10.231.8.53"], environment: { BOOT_HOST: "packages.example.test" }, depends_on: ["outside"] },
    { outside },
  );
  const config = {
    explore: ["core", "walk"],
    faults: ["kill"],
    services: ["store"],
    boot_hosts: ["packages.example.test"],
    health_path: "/",
    steps: 2,
    fault_probability: 1,
  };
  const { log, result } = await notes(
    { ...compose, networks: { default: { ipam: { config: [{ subnet: "10.231.8.0/24" }] } } } },
    config,
  ).run();
  expect(result, log).toMatchObject({
    findings: [],
    unconfirmed: [{ why: "outside_host_refused" }],
    trials: { run: 2 },
    refused_hosts: ["packages.example.test"],
  });
});

test("a crash that a restart hides is a weakness, which says who restarted the service", async () => {
  const evidence = async (front: object, config: object) => {
    const project = notes(notesCompose({ environment: { CRASHES: "1" }, ...front }), {
      faults: ["connection-reset"],
      recovery_timeout: "20s",
      ...config,
    });
    const { code, log, result } = await project.run();
    expect(code, log).toBe(0);
    expect(result.dimensions.contains.score).toBe(0);
    return result.weaknesses.filter(({ kind }) => kind === "crash").flatMap((weakness) => weakness.evidence);
  };
  expect(await Promise.all([evidence({ restart: "always" }, {}), evidence({}, { restart_crashed: true })])).toEqual([
    ["front exited with code 1, and its restart policy started it again"],
    ["front exited with code 1, and we started it again, as restart_crashed asks"],
  ]);
});
