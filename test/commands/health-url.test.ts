import { expect, test } from "vitest";
import { learnConfigSecrets, redactConfig } from "../../src/commands/redact.ts";
import { Secrets } from "../../src/workload/secrets.ts";
import { configOf } from "../config/files.ts";

test("a credential in the health URL stays out of a trace", () => {
  const [secrets, config] = [new Secrets(), configOf({ health_path: "/health?token=hunter2" })];
  learnConfigSecrets(config, secrets);
  expect(redactConfig(config, secrets).health_path).toBe("/health?token=<redacted>");
});
