import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { OutputFolder, REPORT_FILES } from "../../src/commands/output.ts";
import { Secrets } from "../../src/workload/secrets.ts";
import { historyOf } from "../checkers/history.ts";
import { configOf, folderWith, refusal } from "../config/files.ts";
import { scripted, simulated } from "../results/simulated.ts";
import { scenarioReport } from "../report/scenario-report.ts";

const LOG = "logs/error-api.log";

function open(dir, { copies, isRedrawn = false } = {}) {
  return new OutputFolder(dir, copies, new Secrets(), isRedrawn);
}

/** Writes every kind of file, and returns the trace's path. */
function run(dir, { seed = 1, copies } = {}) {
  using output = open(dir, { copies });
  const trace = output.writeTrace({
    seed,
    compose: configOf(),
    actions: [],
    history: historyOf([]),
    final_state: {},
    failure: null,
    replay: null,
  });
  output.writeLogs("error", [{ service: "api", lines: ["it broke"] }]);
  const scenarios = [scenarioReport({ requirements: [{ framework: "NIS2", id: "Art. 21" }], trace: null })];
  const result = simulated([scripted("core / api / kill")], {}, { scenarios });
  output.writeResult({ ...result, traces: output.traces, log_files: output.logFiles });
  return trace;
}

function contents(dir) {
  const files = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [path.slice(dir.length + 1), readFileSync(path, "utf8")]));
}

function expectRefused(dir, message) {
  const before = contents(dir);
  for (const isRedrawn of [false, true]) expect(refusal(() => open(dir, { isRedrawn }))).toContain(message);
  expect(contents(dir)).toEqual(before);
}

describe("a folder is refused, and left as it is,", () => {
  test.each([
    ...REPORT_FILES,
    LOG,
    "logs/abcdef12-db.log",
    "traces/compose-1-0123456789ab.json",
    "logs",
    ".chaos-files",
  ])("if another's file is called %s", (path) =>
    expectRefused(folderWith({ [path]: '{ "plan_sha256": 1 }' }), `${path} is not ours`),
  );

  test.each([...REPORT_FILES, LOG, "a trace"])("if the user has edited %s", (name) => {
    const dir = folderWith();
    const trace = run(dir);
    const path = name === "a trace" ? trace : name;
    appendFileSync(join(dir, path), "\n");
    expectRefused(dir, `${path} has changed since we wrote it`);
  });

  test.each(["junit.xml", "traces", "logs", LOG, ".chaos-files"])("if %s is a link, even to nothing", (path) => {
    const dir = folderWith();
    if (path === LOG) mkdirSync(join(dir, "logs"));
    symlinkSync(path.includes(".") ? join(dir, "nothing") : folderWith(), join(dir, path));
    expectRefused(dir, `${path} is a link`);
  });
});

test("a run clears its own earlier files, and no others", () => {
  const theirs = { "logs/app.log": "a", "traces/notes.json": "b", "past/1/result.json": "c", [`past/1/${LOG}`]: "d" };
  const dir = folderWith(theirs);
  run(dir);
  open(dir)[Symbol.dispose]();
  expect(contents(dir)).toEqual({ ...theirs, ".chaos-files": expect.any(String) });
});

test("a redraw keeps every file, and the next run still clears them", () => {
  const dir = folderWith();
  const trace = run(dir);
  open(dir, { isRedrawn: true })[Symbol.dispose]();
  expect(Object.keys(contents(dir))).toEqual(expect.arrayContaining([trace, LOG, ...REPORT_FILES]));
  open(dir)[Symbol.dispose]();
  expect(Object.keys(contents(dir))).toEqual([".chaos-files"]);
});

test.each(["traces", "traces/kept", "."])("copies in a trace_dir of %s outlast later runs", (folder) => {
  const dir = folderWith();
  const copies = join(dir, folder);
  const names = [1, 2].map((seed) => run(dir, { seed, copies }).replace("traces/", ""));
  run(dir, { seed: 3 });
  expect(readdirSync(copies)).toEqual(expect.arrayContaining(names));
});

test("a file that appears during the run is neither replaced nor removed", () => {
  const dir = folderWith();
  using output = open(dir);
  writeFileSync(join(dir, "junit.xml"), "theirs");
  expect(refusal(() => output.writeResult(simulated([scripted("core / api / kill")])))).toContain(
    "junit.xml is not ours",
  );
  output.removeResult();
  expect(contents(dir)["junit.xml"]).toBe("theirs");
  expect(existsSync(join(dir, "result.json"))).toBe(false);
});

describe("a folder with no manifest", () => {
  test("is known by its content, as when it comes from an artifact", () => {
    const dir = folderWith({ "logs/app.log": "theirs" });
    run(dir);
    rmSync(join(dir, ".chaos-files"));
    open(dir)[Symbol.dispose]();
    expect(Object.keys(contents(dir)).toSorted()).toEqual([".chaos-files", "logs/app.log"]);
  });

  test("may hold the logs of runs before its last, if we made it", () => {
    const dir = join(folderWith(), ".chaos");
    run(dir);
    rmSync(join(dir, ".chaos-files"));
    for (const name of ["error-db.log", "abcdef12-db.log"]) writeFileSync(join(dir, "logs", name), "earlier");
    open(dir)[Symbol.dispose]();
    expect(readdirSync(join(dir, "logs"))).toEqual([]);
  });

  test.each(["junit.xml", "summary.md", "report.html", "evidence.md", "logs/error-db.log"])(
    "is refused for another's %s beside our result",
    (path) => {
      const dir = folderWith();
      run(dir);
      rmSync(join(dir, ".chaos-files"));
      writeFileSync(join(dir, path), "theirs");
      expectRefused(dir, `${path} is not ours`);
    },
  );
});

describe("a folder that another run has", () => {
  test("is refused while that run lives, and free once it is killed", async () => {
    const dir = folderWith();
    const script = `import { lockFolder } from "${new URL("../../src/commands/folder-lock.ts", import.meta.url).href}";
      lockFolder(process.argv[1]); console.log("locked"); setInterval(() => {}, 1000);`;
    const child = spawn(process.execPath, ["--input-type=module", "-e", script, dir]);
    onTestFinished(() => void child.kill("SIGKILL"));
    await once(child.stdout, "data");
    expectRefused(dir, `another run (process ${child.pid})`);
    child.kill("SIGKILL");
    await once(child, "exit");
    open(dir)[Symbol.dispose]();
    expect(readdirSync(dir)).toEqual([".chaos-files"]);
  });

  test("on another machine is free once its lock has gone untouched", () => {
    const lock = ".chaos-lock-0123456789ab";
    const dir = folderWith({ [lock]: "elsewhere 7" });
    expectRefused(dir, "another run (process 7)");
    utimesSync(join(dir, lock), Date.now() / 1000 - 60, Date.now() / 1000 - 60);
    open(dir)[Symbol.dispose]();
    expect(readdirSync(dir)).toEqual([".chaos-files"]);
  });
});
