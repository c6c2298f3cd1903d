import { expect, test } from "vitest";
import { notes, notesCompose, role } from "./notes.ts";

const ONE_TRIAL = { faults: ["restart"], services: ["store"], startup_timeout: "40s" };
const HEALTHY = { store: { condition: "service_healthy" } };

function frontNeeding(file: string, depends_on: object = HEALTHY) {
  const command = ["sh", "-c", `test -e ${file} && exec node /app.mjs front`];
  return { depends_on, command, volumes: ["data:/data"] };
}

test("a service waits for its dependency's check at the check's own interval, as it does without us", async () => {
  const store = {
    healthcheck: { test: "true", interval: "4s" },
    command: ["sh", "-c", "(sleep 3; touch /data/late) & exec node /app.mjs store"],
  };
  // It would start all the same, and only differ, so a second try could not put a hurried start right.
  const front = {
    ...frontNeeding(""),
    command: ["sh", "-c", "test -e /data/late && touch /data/on-time; exec node /app.mjs front"],
  };
  const setup = [{ service: "front", run: "test -e /data/on-time" }];
  const { code, log } = await notes(notesCompose(front, store), { ...ONE_TRIAL, setup }).run();
  expect(code, log).toBe(0);
});

test("a start that fails says so if a health check passed before its port was open", async () => {
  const store = { healthcheck: { test: "true", interval: "200ms" }, expose: [7000], environment: { FIRST_BOOT_S: 5 } };
  const { code, log } = await notes(notesCompose(frontNeeding("/data/booted"), store), ONE_TRIAL).run();
  expect(code, log).toBe(3);
  expect(log).toMatch(/The health check of store passed before its port 7000 was open/);
});

test("an unhealthy dependency stops the start with its check's words, unless it is optional", async () => {
  const healthcheck = {
    test: "echo no licence; false",
    interval: "1m",
    start_period: "900ms",
    start_interval: "1s",
    retries: 1,
  };
  const project = notes(notesCompose({ depends_on: HEALTHY }, { healthcheck }), ONE_TRIAL);
  const { code, log, result } = await project.run();
  expect(code, log).toBe(3);
  expect(result.error?.message).toBe("front could not start, since it depends on store, which is unhealthy.");
  expect(log).toMatch(/health check of store \| no licence/);

  const optional = {
    store: { ...HEALTHY.store, required: false },
    job: { condition: "service_completed_successfully" },
  };
  const job = role("job", { command: ["sh", "-c", "sleep 1; touch /data/done"], volumes: ["data:/data"] });
  project.write({ "compose.yaml": notesCompose(frontNeeding("/data/done", optional), { healthcheck }, { job }) });
  const second = await project.run();
  expect(second.code, second.log).toBe(0);
});

test("a service that works for long before its first call still starts with its dependency away", async () => {
  // Only a second start is slow, so that the other starts cost nothing.
  const work = "if test -e /again; then node -e 'while (performance.now() < 4500);'; fi; touch /again";
  const call = "node -e 'fetch(`http://store:7000`)'";
  const command = ["sh", "-c", `${work}; ${call} && exec node /app.mjs front`];
  const compose = notesCompose({ command, depends_on: HEALTHY }, { healthcheck: { test: "true", interval: "1s" } });
  const { log, result } = await notes(compose, { explore: ["combined"], faults: ["kill"], replay_attempts: 1 }).run();
  expect(
    result.findings.map(({ title }) => title),
    log,
  ).toEqual([expect.stringMatching(/front exited and stayed down/)]);
});
