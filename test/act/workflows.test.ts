import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { callersFor } from "../../src/commands/init/callers.ts";
import { ROOT } from "../action/stack.ts";

const read = (file: string): string => readFileSync(path.join(ROOT, file), "utf8");
const inFolder = (folder: string): string[] => readdirSync(path.join(ROOT, folder)).map((file) => `${folder}/${file}`);

const files = [...inFolder(".github/workflows"), ...inFolder("workflows")].map((file) => [file, read(file)]);
const examples = ["README.md", ...inFolder("docs").filter((file) => file.endsWith(".md"))].flatMap((page) =>
  [...read(page).matchAll(/^```yaml\n(.*?)^```/gms)].flatMap(([, text]) => (/^on:/m.test(text!) ? [[page, text]] : [])),
);

const written = ["", "apps/shop: #1 'é'", "2027"].flatMap((folder) =>
  callersFor({ folder, defaultBranch: "c++/main" }).files.map(({ name, text }) => [`init's ${name}`, text]),
);

test.each([...files, ...examples, ...written])("actionlint passes %s", (file, text) => {
  // It checks the inputs, secrets and outputs of what it can read, and that is only what is local.
  const local = text!.replace(/(?<=uses: )(?:org\/chaos-action\/?(\S*)@v1|\.\/\.chaos-action)/g, "./$1");
  for (const input of new Set([text!, local])) {
    const { status, stdout, stderr } = spawnSync("actionlint", ["-stdin-filename", file!, "-"], { cwd: ROOT, input });
    expect({ status, problems: `${String(stdout)}${String(stderr)}` }).toEqual({ status: 0, problems: "" });
  }
});
