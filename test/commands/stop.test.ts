import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { isAlive } from "../../src/stack/docker/labels.ts";
import { jsonLines } from "../../src/stack/docker/engine.ts";
import { folderWith } from "../config/files.ts";

const source = (path) => JSON.stringify(new URL(`../../src/${path}`, import.meta.url).href);

function node(script) {
  const child = spawn(process.execPath, ["--input-type=module", "--eval", script], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

test("an error that nothing catches stops the run as our own failure", async () => {
  const { stdout } = node(`import { errorOf, stopSignal } from ${source("commands/stop.ts")};
    const { signal } = stopSignal();
    signal.onabort = () => console.log(JSON.stringify(errorOf(new Error("aborted"), signal)));
    Promise.reject(new TypeError("oops"));`);
  expect(JSON.parse(await text(stdout))).toMatchObject({
    kind: "internal",
    message: "chaos-action itself failed: oops",
  });
});

test("a program that we started, and its children, end when we get SIGKILL", async () => {
  const child = node(`import { runProcess } from ${source("workload/process.ts")};
    import { existsSync, readFileSync } from "node:fs";
    const file = process.env.PID_FILE = ${JSON.stringify(join(folderWith(), "pid"))};
    void runProcess(["sh", "-c", 'sleep 60 & echo $! > "$PID_FILE"; wait'], { env: process.env });
    setInterval(() => existsSync(file) && process.stdout.write(readFileSync(file)), 20);`);
  const [pid] = await once(createInterface({ input: child.stdout }), "line");
  expect(isAlive(Number(pid))).toBe(true);
  child.kill("SIGKILL");
  await expect.poll(() => isAlive(Number(pid)), { timeout: 10_000 }).toBe(false);
});

test("a message that the engine's death cuts off is dropped", async () => {
  const bytes = Buffer.from('{"a":"é"}\n{"b":');
  const heard = [];
  await jsonLines(Readable.from([bytes.subarray(0, 7), bytes.subarray(7)]), (message) => heard.push(message));
  expect(heard).toEqual([{ a: "é" }]);
});
