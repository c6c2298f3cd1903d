import { expect, test } from "vitest";
import { checkCommand, isOpenForCalls } from "../../src/stack/health.ts";
import { needsCompose } from "../../src/stack/start-order.ts";

const config = (more: object) => ({ Labels: {}, Tty: false, Hostname: "db", ...more });
const checking = (Test: string[], more: object = {}) => checkCommand(config({ Healthcheck: { Test }, ...more }));

test("a health check is run as Docker would run it", () => {
  expect(checking(["CMD", "redis-cli", "ping"])).toEqual(["redis-cli", "ping"]);
  expect(checking(["CMD-SHELL", "a && b"])).toEqual(["/bin/sh", "-c", "a && b"]);
  expect(checking(["CMD-SHELL", "a"], { Shell: ["bash", "-ec"] })).toEqual(["bash", "-ec", "a"]);
});

test("a check that is missing, is turned off or may kill its container is left to Docker", () => {
  expect(checkCommand(config({}))).toBeUndefined();
  expect(checking(["NONE"])).toBeUndefined();
  expect(checking(["CMD-SHELL", "curl -f localhost || kill 1"])).toBeUndefined();
});

test("a container is open for calls once it listens on all its exposed TCP ports, and on one at least", () => {
  const broker = config({ ExposedPorts: { "4369/tcp": {}, "5672/tcp": {}, "53/udp": {} } });
  expect(isOpenForCalls(broker, [4369])).toBe(false);
  expect(isOpenForCalls(broker, [5672, 4369])).toBe(true);
  expect(isOpenForCalls(config({ ExposedPorts: null }), [])).toBe(false);
  expect(isOpenForCalls(config({}), [8000])).toBe(true);
});

test("Compose starts a stack that has hooks, or secrets and configs with no file", () => {
  const needs = (more: object, api: object = {}) => needsCompose({ name: "app", services: { api }, ...more });
  expect(needs({ secrets: { key: { file: "/key" } }, configs: { site: { file: "/site" } } })).toBe(false);
  expect(needs({ secrets: { key: { environment: "KEY" } } })).toBe(true);
  expect(needs({ configs: { site: { content: "text" } } })).toBe(true);
  expect(needs({}, { post_start: [{ command: "seed" }] })).toBe(true);
});
