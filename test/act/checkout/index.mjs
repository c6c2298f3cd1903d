import { cpSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";

const input = (name) => process.env[`INPUT_${name.toUpperCase()}`];
const from = path.join(process.env.FAKE_REPOSITORIES, `${input("repository")}@${input("ref")}`);
const to = path.join(process.env.GITHUB_WORKSPACE, input("path"));

for (const entry of readdirSync(from, { withFileTypes: true }))
  if (entry.isFile() || ["", entry.name].includes(input("sparse-checkout") ?? ""))
    cpSync(path.join(from, entry.name), path.join(to, entry.name), { recursive: true });
if (input("persist-credentials") !== "false") writeFileSync(path.join(to, "credentials"), input("token"));
