import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { folderWith } from "../config/files.ts";

const ROOT = join(import.meta.dirname, "../..");
const PAGE = readFileSync(join(ROOT, "docs/extending.md"), "utf8");

/** Each block's first line names its file. */
const blocksOf = (language) =>
  [...PAGE.matchAll(new RegExp(`^\`\`\`${language}\\n ?// (\\S+)\\n(.*?)^\`\`\``, "gms"))].map(([, path, text]) => ({
    path,
    text,
  }));
const [FILES, LISTS] = [blocksOf("ts"), blocksOf("diff")];

/** A copy of the project's source, with the page's examples in it. */
let copy;
const imported = (path) => import(join(copy, "src", path));

/** Puts each added line after the line that the diff shows above it. */
function patched(source, diff) {
  const lines = source.split("\n");
  for (const [, above, added] of diff.matchAll(/^ (.*)\n\+(.*)/gm)) {
    expect(lines).toContain(above);
    lines.splice(lines.indexOf(above) + 1, 0, added);
  }
  return lines.join("\n");
}

function compile() {
  const { status, stdout, stderr } = spawnSync(join(ROOT, "node_modules/.bin/tsc"), { cwd: copy, encoding: "utf8" });
  return { compiles: status === 0, output: stdout + stderr };
}

beforeAll(() => {
  copy = realpathSync(mkdtempSync(join(tmpdir(), "chaos-test-")));
  for (const name of ["src", "package.json", "tsconfig.json"])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
  for (const { path, text } of FILES) writeFileSync(join(copy, path), text, { flag: "wx" });
  for (const { path, text } of LISTS)
    writeFileSync(join(copy, path), patched(readFileSync(join(copy, path), "utf8"), text));
});

afterAll(() => rmSync(copy, { recursive: true }));

const LINK = "api -> db:5432";

async function profileOf() {
  const { emptyProfile } = await imported("core/profile.ts");
  const requests = { list: { called: ["api"], links: [LINK], exchanges: { [LINK]: 1 } } };
  return { ...emptyProfile(), services: ["api", "db"], stores: ["db"], links: [LINK], requests };
}

async function configOf(written) {
  const { loadConfig } = await imported("config/load.ts");
  const text = JSON.stringify({ requests: [{ name: "list" }], ...written });
  return loadConfig(folderWith({ "chaos.yaml": text }), {}, undefined).config;
}

test("each example is one new file, with its import and one line in a list", () => {
  expect(FILES.map(({ path }) => path)).toEqual(["src/faults/service/stop.ts", "src/checkers/slow-error.ts"]);
  expect(LISTS.map(({ path, text }) => [path, text.match(/^[+-]/gm)])).toEqual([
    ["src/faults/index.ts", ["+", "+"]],
    ["src/checkers/index.ts", ["+", "+"]],
  ]);
});

test("the examples compile", { timeout: 120_000 }, () => {
  expect(compile()).toEqual({ compiles: true, output: "" });
});

describe("the fault", () => {
  async function trialsUnder(written) {
    const [{ planTrials }, { Flow }, { FAULTS }] = await Promise.all(
      ["plan/plan.ts", "core/flow.ts", "faults/index.ts"].map(imported),
    );
    const config = await configOf(written);
    const available = FAULTS.map(({ name }) => name);
    return planTrials(config, new Flow(config, []), await profileOf(), available).trials;
  }

  test("is planned by default", async () => {
    expect((await trialsUnder({})).map(({ id }) => id)).toContain("single / db / stop");
  });

  test("is accepted under `faults`, and is then the only one planned", async () => {
    const trials = await trialsUnder({ faults: ["stop"], explore: ["core", "timed", "single", "combined"] });
    expect(trials.map(({ id }) => id)).toEqual(["single / db / stop", "single / api / stop"]);
    expect(trials[0].actions.map(({ name }) => name)).toEqual(["stop", "list", "await_hit", "heal", "recover"]);
  });

  test("is accepted in a scenario", async () => {
    const { scenarios } = await configOf({ scenarios: [{ method: [{ service: "db", faults: ["stop"] }] }] });
    expect(scenarios[0].method[0].targets).toEqual([{ service: "db", faults: [{ type: "stop" }] }]);
  });

  test("stops the service, and starts it at the heal", async () => {
    const { faultNamed } = await imported("faults/index.ts");
    const done = [];
    const noting = (word) => (service) => done.push([word, service].join(" ").trim()) > 0;
    const [stack, log] = [
      { stop: noting("stop"), start: noting("start") },
      { started: noting("started"), hit: noting("hit") },
    ];
    const active = await faultNamed("stop").inject(stack, { service: "db" }, log);
    expect(done).toEqual(["started", "stop db", "hit"]);
    await active.heal();
    expect(done.at(-1)).toBe("start db");
  });

  test("does not compile without any one of its required parts", { timeout: 120_000 }, () => {
    const parts = ["name", "on", "params", "needs", "candidates", "describe", "inject"];
    // One file for each, so that one run of the compiler judges them all.
    for (const part of parts) {
      const path = join(copy, `src/faults/service/without-${part}.ts`);
      writeFileSync(path, FILES[0].text.replace(new RegExp(`^  ${part}:.*\\n(    .*\\n)*`, "m"), ""));
      onTestFinished(() => rmSync(path));
    }
    const { compiles, output } = compile();
    expect(compiles).toBe(false);
    const errors = output.split(/^(?=src\/)/m);
    for (const part of parts)
      expect(errors.filter((error) => error.includes(`without-${part}.ts`)).join("")).toContain(
        `Property '${part}' is missing`,
      );
  });
});

describe("the checker", () => {
  const STOP = { kind: "fault", name: "stop", params: { service: "db" } };

  /** One request is sent while `db` is stopped. */
  async function historyWith(answer) {
    const sent = { request: "list", purpose: "in-fault", user: 0, role: "read", inputs: {}, captures: {} };
    const events = [
      { type: "trial-started", trial: "single / db / stop", started_at: "" },
      { type: "fault-injected", fault: STOP },
      { type: "fault-started", injected: 1 },
      { type: "fault-hit", injected: 1 },
      { type: "operation", ...sent, outcome: answer.status < 500 ? "ok" : "unknown", ...answer },
      { type: "fault-healed", injected: 1 },
      { type: "trial-ended" },
    ].map((event, id) => ({ ...event, id, at_s: 5 * id }));
    return { profile: await profileOf(), request_timeout: 5, accepted: [], scenarios: [], events };
  }

  test.each([
    ["violated", { status: 503, elapsed_s: 4 }],
    ["held", { status: 503, elapsed_s: 0.1 }],
    ["untested", { status: 200, elapsed_s: 4 }],
  ])("gives %s for %o", async (status, answer) => {
    const { checkerOf } = await imported("checkers/index.ts");
    expect(checkerOf({ checker: "slow_error" }).check(await historyWith(answer))).toMatchObject({ status });
  });

  test("gives a weakness with a title and a service to blame", async () => {
    const [{ judge }, { titleOf }, { causeOf }] = await Promise.all(
      ["checkers/judge.ts", "checkers/words.ts", "checkers/cause.ts"].map(imported),
    );
    const history = await historyWith({ status: 503, elapsed_s: 4 });
    const { symptoms, held } = judge(history);
    expect(symptoms.map((symptom) => titleOf([STOP], symptom))).toEqual([
      'When db is stopped, "list" is slow to fail.',
    ]);
    expect(causeOf(history, symptoms[0]).blame.service).toBe("api");
    expect(held).not.toContain("fails_fast");
  });
});
