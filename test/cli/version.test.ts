import { spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };

test.each(["src/cli/main.ts", "dist/cli/index.js"])("%s --version prints the package's version", (file) => {
  const script = path.resolve(import.meta.dirname, "../..", file);
  expect(spawnSync(process.execPath, [script, "--version"], { cwd: tmpdir(), encoding: "utf8" })).toMatchObject({
    status: 0,
    stdout: `${manifest.version}\n`,
    stderr: "",
  });
});
