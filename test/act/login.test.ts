import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runStep } from "../action/workflow-step.ts";
import { folderWith } from "../config/files.ts";

const CREDENTIALS = btoa("ci:pass word");

test("the workflow logs in to a registry, and out again", async () => {
  const registry = createServer((request, response) => {
    const isKnown = request.headers.authorization === `Basic ${CREDENTIALS}`;
    response.writeHead(isKnown ? 200 : 401, { "www-authenticate": 'Basic realm="test"' }).end("{}");
  });
  await once(registry.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => registry.close().closeAllConnections());
  // With an entry of its own, Docker uses this file and not the machine's key store.
  const DOCKER_CONFIG = folderWith({ "config.json": '{ "auths": { "registry.example.com": {} } }' });
  const env = { DOCKER_CONFIG, REGISTRY: `127.0.0.1:${(registry.address() as AddressInfo).port}`, USERNAME: "ci" };
  const login = (PASSWORD: string) => runStep("chaos.yml", "Log in to the registry", { ...env, PASSWORD });
  const stored = (): string => readFileSync(path.join(DOCKER_CONFIG, "config.json"), "utf8");

  // A fork has no secrets, and its stack may need none.
  expect(await login("")).toEqual({ status: 0, log: expect.stringContaining("::warning::Not logged in"), written: "" });
  expect(await login("wrong")).toMatchObject({ status: 1, written: "" });
  expect(await login("pass word")).toMatchObject({ status: 0, written: "done=true\n" });
  expect(stored()).toContain(CREDENTIALS);
  await runStep("chaos.yml", "Log out of the registry", env);
  expect(stored()).not.toContain(CREDENTIALS);
});
