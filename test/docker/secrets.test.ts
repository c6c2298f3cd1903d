import { expect, test } from "vitest";
import { Project } from "./project.ts";
import { unruly } from "./unruly.ts";

const SECRETS = {
  variable: "Vq7 fr/öm+the=Env&1",
  compose: "Zk4?in>the>Compose~2",
  inUrl: "Hj2@inside/a:Url#3",
  file: "Wp9 from a Secret file 4",
  toolkit: "Lm3 for/the Toolkit&5",
  literal: "Rt6-spelt-Out-in-config",
};
/** Every ticket that the app hands out starts so. */
const TICKET = "Tk5qzXw7pRd";

/** Stretches of the secret, plain and encoded, of which not one may show. */
function piecesOf(secret: string): string[] {
  const base64 = ["", "a", "ab"].map((before) =>
    Buffer.from(before + secret)
      .toString("base64")
      .slice(4, -4),
  );
  return [secret, encodeURIComponent(secret), ...base64].flatMap((spelt) =>
    Array.from({ length: spelt.length - 7 }, (_, at) => spelt.slice(at, at + 8)),
  );
}

test("secrets that the app echoes reach no output, and a password postgres leaves that service its name", async () => {
  const environment = {
    BACK: "postgres",
    DB_PASSWORD: SECRETS.compose,
    QUEUE_URL: `amqp://shop:${encodeURIComponent(SECRETS.inUrl)}@queue`,
    KEY_FILE: "/run/secrets/key",
  };
  const project = new Project("test/stacks/unruly", {
    "key.txt": `${SECRETS.file}\n`,
    "load.js": "throw new Error(`no luck with ${__ENV.WORD}, ${encodeURIComponent(__ENV.WORD)}`);",
    "experiment.yaml": {
      title: "an experiment",
      description: "It tells the app its secret.",
      secrets: { app: { word: SECRETS.toolkit } },
      "steady-state-hypothesis": {
        title: "it says only that",
        probes: [
          {
            type: "probe",
            name: "tell",
            tolerance: { type: "regex", pattern: "^${word}$" },
            provider: {
              type: "http",
              method: "POST",
              url: "http://localhost:18080/login",
              headers: { "Content-Type": "application/json" },
              arguments: { word: "${word}" },
              secrets: ["app"],
            },
          },
        ],
      },
      method: [{ type: "action", name: "nothing", provider: { type: "process", path: "true" } }],
    },
    "compose.yaml": {
      services: {
        front: unruly("front", { ports: ["18080:8000"], environment, secrets: ["key"] }),
        postgres: unruly("back", { environment: { POSTGRES_PASSWORD: "postgres" } }),
      },
      secrets: { key: { file: "key.txt" } },
    },
    "chaos.yaml": {
      base_url: "http://localhost:18080",
      health_path: "/health",
      // Nothing but its use says that `t` is a credential.
      setup: [{ name: "log in", method: "POST", path: "/login", json: { word: "${WORD}" }, capture: { t: "ticket" } }],
      requests: [{ name: "read", path: `/read?api_key=${SECRETS.literal}`, headers: { authorization: "Bearer {t}" } }],
      scenarios: [
        {
          name: "loaded",
          load: { tool: "k6", script: "load.js" },
          method: [{ service: "postgres", faults: ["pause"] }],
        },
        "experiment.yaml",
        {
          name: "echoes",
          requirements: [{ framework: "DORA", id: "Art. 25" }],
          probes: [],
          baseline: { warmup: 0, duration: 0.1 },
          load: { rate: 20, requests: ["read"] },
          method: [
            { name: "ask", method: "POST", path: "/login", json: { word: "{t}" }, expect_status: 418, judged: false },
            { name: "print", service: "front", run: "printenv DB_PASSWORD; cat $KEY_FILE >&2; false", judged: false },
            { service: "postgres", faults: ["pause"], duration: 0.1 },
          ],
          post: { duration: 0.1 },
        },
      ],
      explore: ["core"],
      faults: ["connection-reset"],
      recovery_timeout: "1s",
      replay_attempts: 1,
    },
  });
  const env = { WORD: SECRETS.variable };
  const { code, log, result } = await project.run([], env);
  expect(code, log).toBe(1);
  const written = log + project.output();
  expect(written).toMatch(/answered 500: <redacted>/);
  expect(written).toMatch(/^I know <redacted>$/m);
  expect(written).toMatch(/^-+<redacted>\.\.\.$/m);
  expect(written).toMatch(/"x-known":"<redacted>/);
  expect(
    result.scenarios.map(({ outcome }) => outcome),
    log,
  ).toEqual(["aborted", "aborted", "passed"]);
  expect(result.scenarios[2]!.activities).toMatchObject([
    { name: "ask", error: expect.stringContaining("<redacted>") },
    { name: "print", error: expect.stringContaining("<redacted>") },
  ]);
  expect(written).toContain("no luck with <redacted>, <redacted>");
  expect(project.read(".chaos/evidence.md")).toContain("Art. 25");
  expect(project.read(".chaos/report.html")).toContain("redacted");
  for (const secret of [...Object.values(SECRETS), `${TICKET}-`])
    expect(piecesOf(secret).filter((piece) => written.includes(piece))).toEqual([]);

  expect(written).toContain("cannot reach <redacted>");
  expect(result.links).toMatchObject([{ from: "front", to: "postgres" }]);
  expect(result.findings).toMatchObject([
    { target: "front -> postgres:8000", title: expect.stringContaining("postgres") },
  ]);
});
