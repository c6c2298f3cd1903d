import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { loadConfig } from "../../src/config/load.ts";
import { completeWorkload } from "../../src/config/requests.ts";
import { configSchema } from "../../src/config/schema.ts";
import type { Config } from "../../src/core/config.ts";
import { UsageError } from "../../src/core/errors.ts";

/** A folder that holds these files until the test ends. */
export function folderWith(files = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "chaos-test-")));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const [name, content] of Object.entries<string | Buffer>(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
  return dir;
}

export function load(text, name = "chaos.yaml", env = {}) {
  return loadConfig(folderWith({ [name]: text }), env, name);
}

/** The message of the usage error that the work must end in. */
export function refusal(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof UsageError) return error.message;
    throw error;
  }
  throw new Error("It was accepted.");
}

/** A config with its defaults, with no file. */
export function configOf(written = {}) {
  const parsed = configSchema.parse(written);
  return { ...parsed, ...completeWorkload(parsed, true) } as Config;
}

export function requestOf(written = {}) {
  return configOf({ requests: [written] }).requests[0];
}
