import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../action/stack.js";

const workflows = [".github/workflows", "test/act"].flatMap((folder) =>
  readdirSync(path.join(ROOT, folder))
    .filter((file) => file.endsWith(".yml"))
    .map((file) => path.join(folder, file)),
);

// Through `uses: ./`, actionlint also checks action.yml, and the inputs and outputs that a workflow names.
test.each(workflows)("actionlint passes %s", (workflow) => {
  const { status, stdout, stderr } = spawnSync("actionlint", [workflow], { cwd: ROOT, encoding: "utf8" });
  expect({ status, problems: stdout + stderr }).toEqual({ status: 0, problems: "" });
});
