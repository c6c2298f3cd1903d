import { spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { loadSchema } from "../../src/config/scenario/load-setting.ts";
import { missingTools } from "../../src/workload/load/tools.ts";
import { folderWith } from "../config/files.ts";
import { pidOf, processesTagged } from "./host.ts";
import { rig } from "./rig.ts";
import { SCRIPTS } from "./scripts.ts";

const WAIT = { timeout: 15_000 };
const badOrFine: RequestListener = (request, response) => response.writeHead(request.url === "/bad" ? 500 : 200).end();
const k6With = (options: object, url = "__ENV.CHAOS_BASE_URL") => ({
  "load.js": `import http from "k6/http"; import { sleep } from "k6";
    export const options = ${JSON.stringify(options)};
    export default function () { ${url && `http.get(${url});`} sleep(0.02); }`,
});

function listeningSockets(pid: string): string[] {
  const held = readdirSync(`/proc/${pid}/fd`).flatMap((fd) => {
    try {
      return /socket:\[(\d+)/.exec(readlinkSync(`/proc/${pid}/fd/${fd}`))?.[1] ?? [];
    } catch {
      return [];
    }
  });
  return ["tcp", "tcp6"]
    .filter((table) => existsSync(`/proc/net/${table}`))
    .flatMap((table) => readFileSync(`/proc/net/${table}`, "utf8").split("\n"))
    .filter((line) => line.trim().split(/\s+/)[3] === "0A" && held.includes(line.trim().split(/\s+/)[9]!));
}

describe.each(["k6", "locust"] as const)("%s", (tool) => {
  const { file, text, args, totalsFile, totals } = SCRIPTS[tool];

  test("is counted as it counts itself, split by phase, and leaves nothing behind", async () => {
    let delayMs = 0;
    const { start, seen, cwd, tag } = await rig((...call) => setTimeout(badOrFine, delayMs, ...call), { [file]: text });
    const more = (count: number, from = seen.requests) =>
      expect.poll(() => seen.requests, WAIT).toBeGreaterThan(from + count);
    const load = await start({ tool, script: file, users: 3, args });
    load.mark("baseline");
    await more(30);
    load.mark("during");
    delayMs = 300;
    await more(9);
    load.mark("post");
    delayMs = 0;
    await more(30);
    expect(processesTagged(tag).flatMap(listeningSockets)).toEqual([]);
    const { whole, phases, problem } = await load.stop();

    expect(problem).toBeUndefined();
    expect(whole).toMatchObject(totals(readFileSync(join(cwd, totalsFile), "utf8")));
    // Each user may have been cut off in one request.
    expect(seen.requests - whole.requests).toBeLessThanOrEqual(3);
    expect(whole.error_rate).toBeCloseTo(0.5, 1);
    const [baseline, during, post] = phases.slice(-3).map(({ p50_ms }) => p50_ms!);
    expect(during).toBeGreaterThan(295);
    expect(Math.max(baseline!, post!)).toBeLessThan(150);
    expect(readdirSync(cwd).toSorted()).toEqual([file, totalsFile]);
    await expect.poll(() => processesTagged(tag)).toEqual([]);
  });

  test("a script that it cannot load is an error in its own words", async () => {
    const { start } = await rig(badOrFine, { [file]: "no_such_function()" });
    await expect(start({ tool, script: file })).rejects.toThrow(/exited with code [1-9].* before .*no_such_function/);
  });
});

test("the thresholds of a k6 script are reported beside ours", async () => {
  const thresholds = { http_req_failed: ["rate<0.5"], http_reqs: ["count<1"] };
  const { start, seen } = await rig(badOrFine, k6With({ thresholds, duration: "1h" }));
  const load = await start({ tool: "k6", script: "load.js", thresholds: { error_rate: 0 } });
  await expect.poll(() => seen.requests, WAIT).toBeGreaterThan(3);
  expect((await load.stop()).thresholds).toMatchObject([
    { rule: "error rate at most 0%", met: true },
    { rule: "http_req_failed rate<0.5", met: true },
    { rule: "http_reqs count<1", met: false },
  ]);
});

test("the iterations that k6 had no user for are dropped requests", async () => {
  const arrivals = { executor: "constant-arrival-rate", rate: 100, duration: "1h", preAllocatedVUs: 1 };
  const { start, seen } = await rig(
    (...call) => setTimeout(badOrFine, 100, ...call),
    k6With({ scenarios: { arrivals } }),
  );
  const load = await start({ tool: "k6", script: "load.js" });
  await expect.poll(() => seen.requests, WAIT).toBeGreaterThan(3);
  const { whole } = await load.stop();
  expect(whole.dropped).toBeGreaterThan(3 * whole.requests);
  expect(whole.p50_ms).toBeNull();
});

describe("no pass is earned by a tool that", () => {
  test("ends by itself", async () => {
    const { start, tag } = await rig(badOrFine, k6With({ iterations: 20 }));
    const load = await start({ tool: "k6", script: "load.js" });
    await expect.poll(() => pidOf("k6", tag), WAIT).toBeNaN();
    // Our own process hears of the exit a moment later.
    await sleep(300);
    expect(await load.stop()).toMatchObject({
      whole: { requests: 20 },
      problem: expect.stringMatching(/^k6 exited with code 0 before the scenario was over. Set `users`/),
    });
  });

  test("is killed", async () => {
    const { start, tag } = await rig(badOrFine, k6With({ duration: "1h" }));
    const load = await start({ tool: "k6", script: "load.js" });
    process.kill(pidOf("k6", tag), "SIGKILL");
    expect((await load.stop()).problem).toMatch(/before the scenario was over|is not whole/);
  });

  test("sends the stack nothing", async () => {
    const { start, tag } = await rig(badOrFine, k6With({ duration: "1h" }, ""));
    await expect(start({ tool: "k6", script: "load.js", start_timeout: 0.5 })).rejects.toThrow(
      /k6 sent the stack no traffic within 0.5s.*CHAOS_BASE_URL/,
    );
    await expect.poll(() => processesTagged(tag)).toEqual([]);
  });
});

test("a tool and its children die with us, even by SIGKILL", async () => {
  const tag = crypto.randomUUID();
  const runner = new URL("../../src/workload/process.ts", import.meta.url).href;
  const code = `const { runProcess } = await import("${runner}");
    await runProcess(["sh", "-c", "sleep 60 & sleep 60"], { env: { ...process.env, LOAD_TAG: "${tag}" }, stop: new AbortController().signal });`;
  const ours = spawn(process.execPath, ["--input-type=module", "--eval", code]);
  onTestFinished(() => void ours.kill());
  await expect.poll(() => processesTagged(tag).length, WAIT).toBeGreaterThanOrEqual(3);
  await sleep(50);
  ours.kill("SIGKILL");
  await expect.poll(() => processesTagged(tag)).toEqual([]);
});

test("a missing tool is named, and a file that is no program does not count", () => {
  const scenarios = [
    { name: "a", load: loadSchema.parse({ tool: "k6", script: "load.js" }) },
    { name: "b", load: loadSchema.parse({}) },
    { name: "c" },
  ];
  expect(missingTools(scenarios, { PATH: `${folderWith({ k6: "" })}:/no/such/folder` })).toEqual([
    expect.stringMatching(/"a" needs k6, which is not on PATH. Install it/),
  ]);
  expect(missingTools(scenarios, process.env)).toEqual([]);
});
