// Rewrites the manual's tables of inputs and outputs from the files that declare them.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";

type Declared = Record<string, { description: string; default?: unknown }>;

const ROOT = new URL("../", import.meta.url);
const read = (file: string): string => readFileSync(new URL(file, ROOT), "utf8");

/** The names whose description is `shared` get one row between them. */
function table(heading: string, declared: Declared, shared?: string): string {
  const own = Object.entries(declared).filter(([, { description }]) => description !== shared);
  const passedOn = Object.keys(declared).filter((name) => declared[name]!.description === shared);
  const hasDefaults = own.some(([, entry]) => "default" in entry);
  const row = (name: string, value: string, meaning: string): string =>
    `| ${[name, ...(hasDefaults ? [value] : []), meaning].join(" | ")} |`;
  return [
    row(heading, "Default", "Meaning"),
    row("---", "---", "---"),
    ...own.map(([name, entry]) =>
      row(`\`${name}\``, "default" in entry ? `\`${String(entry.default)}\`` : "", entry.description),
    ),
    ...(passedOn.length > 0 ? [row(passedOn.map((name) => `\`${name}\``).join(", "), "", shared!)] : []),
  ].join("\n");
}

/** Each page's name, and its text with every table fresh. */
export function freshPages(): [string, string][] {
  const action = parse(read("action.yml"));
  const workflow = parse(read(".github/workflows/chaos.yml")).on.workflow_call;
  const pages: Record<string, Record<string, string>> = {
    "docs/github.md": { inputs: table("Input", action.inputs), outputs: table("Output", action.outputs) },
    "docs/workflows.md": {
      inputs: table("Input", workflow.inputs, "As for the Action."),
      secrets: table("Secret", workflow.secrets),
    },
  };
  return Object.entries(pages).map(([page, tables]) => {
    let text = read(page);
    for (const [name, fresh] of Object.entries(tables)) {
      const place = new RegExp(`(?<=^<!-- ${name}: npm run tables -->\n\n)(\\|.*\n)+`, "m");
      if (!place.test(text)) throw new Error(`${page} has no table under its "${name}" mark.`);
      text = text.replace(place, () => `${fresh}\n`);
    }
    return [page, text];
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  for (const [page, text] of freshPages()) writeFileSync(new URL(page, ROOT), text);
