import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commitAt } from "../../src/commands/commit.ts";
import { folderWith } from "../config/files.ts";

test("a change anywhere in the repository makes it dirty, but for our own folders", async () => {
  const top = folderWith({ "app/compose.yaml": "", "lib/code.js": "" });
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], {
      cwd: top,
      encoding: "utf8",
    });
  const now = () => commitAt(join(top, "app"), process.env, ["out", "../../outside"]);
  expect(await now()).toBeNull();

  git("init", "--quiet");
  git("add", ".");
  git("commit", "--quiet", "--message", "Start");
  const sha = git("rev-parse", "HEAD").trim();
  mkdirSync(join(top, "app/out"));
  writeFileSync(join(top, "app/out/result.json"), "");
  expect(await now()).toEqual({ sha, dirty: false });

  writeFileSync(join(top, "lib/code.js"), "changed");
  expect(await now()).toEqual({ sha, dirty: true });
});
