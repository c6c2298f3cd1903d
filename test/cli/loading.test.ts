import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const MAIN = fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url));
const TELL_IMPORTS = `import { registerHooks } from "node:module";
  registerHooks({ resolve: (name, context, next) => (console.log("imports " + name), next(name, context)) });`;

test.each([
  [["--help"], 0],
  [["run", "--fail-on", "sometimes"], 2],
])("%j answers without loading zod", (args, code) => {
  const hook = `data:text/javascript,${encodeURIComponent(TELL_IMPORTS)}`;
  const { status, stdout } = spawnSync(process.execPath, ["--import", hook, MAIN, ...args], { encoding: "utf8" });
  expect(status).toBe(code);
  expect(stdout).toContain("imports commander");
  expect(stdout).not.toContain("imports zod");
});
