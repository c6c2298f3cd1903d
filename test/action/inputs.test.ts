import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { freshPages } from "../../scripts/tables.ts";
import { coreEnvironment } from "../../src/action/environment.ts";
import { INPUT_NAMES, readInputs, type Inputs } from "../../src/action/inputs.ts";
import { UsageError } from "../../src/core/errors.ts";

const root = path.resolve(import.meta.dirname, "../..");
const manifest = parse(readFileSync(path.join(root, "action.yml"), "utf8"));

function read(given: Record<string, string>): Inputs {
  const variables = Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]);
  return readInputs({ GITHUB_WORKSPACE: root, ...Object.fromEntries(variables) });
}

test("action.yml and the code have the same inputs, and an empty switch means its default", () => {
  expect(Object.keys(manifest.inputs)).toEqual(INPUT_NAMES);
  for (const name of ["merge", "comment", "issue", "history", "artifact"] as const)
    expect(String(read({})[name]), name).toBe(manifest.inputs[name].default);
});

test.each(freshPages())("the tables of %s are as `npm run tables` writes them", (page, text) => {
  expect(readFileSync(path.join(root, page), "utf8")).toBe(text);
});

test("empty inputs leave everything to the config", () => {
  const inputs = read(Object.fromEntries(INPUT_NAMES.map((name) => [name, ""])));
  expect(inputs).toMatchObject({ cwd: root, directory: "", name: "", token: "" });
  expect(inputs.run).toEqual({});
});

test("inputs become the core's options", () => {
  const inputs = read({
    config: "ci.yaml",
    "compose-file": "compose.yaml\r\n\n  my overrides.yaml\n",
    "working-directory": "./test/action/",
    seed: "0",
    "max-time": "1m30s",
    "min-score": "4.5",
    "fail-on": "score",
    comment: "False",
    "retention-days": "5",
  });
  expect(inputs.run).toEqual({
    config: "ci.yaml",
    composeFiles: ["compose.yaml", "my overrides.yaml"],
    seed: 0,
    maxTimeS: 90,
    minScore: 4.5,
    failOn: "score",
  });
  expect(inputs).toMatchObject({ cwd: import.meta.dirname, name: "test/action", comment: false, retentionDays: 5 });
});

test("every bad input is reported at once", () => {
  const bad = (): Inputs =>
    read({ "working-directory": "nowhere", seed: "abc", "min-score": "45", "fail-on": "findings", comment: "yes" });
  expect(bad).toThrow(UsageError);
  expect(bad).toThrow(
    /no folder "nowhere".*\nInput seed: .*\nInput min-score: .*\nInput fail-on: .*Did you mean "finding".*\nInput comment: expected true or false/,
  );
});

test("a step is a shard or the merge, and not both", () => {
  expect(read({ shard: "2/4" }).run.shard).toEqual({ index: 2, count: 4 });
  expect(() => read({ shard: "2/4", merge: "true" })).toThrow("Merge in a later job");
});

test.each([
  ["min_score", 'Did you mean "min-score"?'],
  ["compose-files", 'Did you mean "compose-file"?'],
  ["up-flags", "Inputs: config, compose-file"],
])("the unknown input %s is refused", (name, hint) => {
  expect(() => read({ [name]: "4.5" })).toThrow(`"${name}" is not an input. ${hint}`);
});

test("a job's own INPUT_ variable is no input", () => {
  expect(read({ dir: "/data", seed: "1" }).run).toEqual({ seed: 1 });
});

test("the core sees the job's variables, and none of the runner's secrets", () => {
  const job = {
    PATH: "/bin",
    DOCKER_HOST: "unix:///docker.sock",
    DEMO_PASSWORD: "hunter2",
    INPUT_DIR: "/data",
    STATE_BUCKET: "b",
    GITHUB_SHA: "abc",
  };
  const runner = {
    "INPUT_GITHUB-TOKEN": "ghs_secret",
    INPUT_SEED: "1",
    GH_TOKEN: "ghs_secret",
    CLONE_URL: "https://x:ghs_secret@example.com",
    ACTIONS_RUNTIME_TOKEN: "jwt",
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: "jwt",
    STATE_chaosRunId: "1234abcd",
    GITHUB_STATE: "/state",
  };
  expect(coreEnvironment({ ...job, ...runner })).toEqual(job);
  expect(coreEnvironment({ ...job, "INPUT_GITHUB-TOKEN": "" })).toEqual(job);
});
