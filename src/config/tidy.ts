// What people type, made into what they mean, before a schema sees it. `spelt` is the document's twin of the value.
import { isPlainTable, withDigits } from "./numbers.ts";
import { SECTIONS } from "./requests.ts";

/** A PIN `0042`, a total `12.50` or a clause `8.10` is sent, expected and shown as the file spells it. */
const TEXT_KEYS = [
  "name",
  "headers",
  "form",
  "body",
  "run",
  "expect_headers",
  "expect_body",
  "expect_stdout",
  "send",
  "expect",
  "id",
  "tags",
  "path",
  "service",
  "args",
  "title",
  "description",
  "framework",
];
const TEXT_SETTINGS = [
  "file",
  "profiles",
  "env_file",
  "up",
  "project_name",
  "services",
  "allow_unisolated",
  "trace_dir",
];

/** They hold the user's JSON. */
export const DATA_KEYS = ["json", "expect_json", "initial_state"];

/** The keys of a scenario, at any depth, that hold more of our own keys and not the user's data. */
const SCENARIO_PARTS = [
  "requirements",
  "estimate",
  "setup",
  "hypothesis",
  "baseline",
  "probes",
  "band",
  "method",
  "targets",
  "during",
  "post",
  "integrity",
  "rollbacks",
  "controls",
  "request",
  "load",
];

type Table = Record<string, unknown>;

export function tidyConfig(value: unknown, spelt: unknown): unknown {
  if (!isPlainTable(value)) return value;
  return mapKeys(value, spelt, (key, item, twin) => {
    if (key === "scenarios") return tidyScenario(item, twin);
    if (SECTIONS.some((section) => section === key)) return tidyPart(item, twin, []);
    return TEXT_SETTINGS.includes(key) ? (twin ?? item) : DATA_KEYS.includes(key) ? withDigits(item, twin) : item;
  });
}

export function tidyScenario(value: unknown, spelt: unknown): unknown {
  return tidyPart(value, spelt, SCENARIO_PARTS);
}

function tidyPart(value: unknown, spelt: unknown, parts: string[]): unknown {
  if (Array.isArray(value))
    return value.map((item, index) => tidyPart(item, (spelt as unknown[] | undefined)?.[index], parts));
  if (!isPlainTable(value)) return value;
  return mapKeys(value, spelt, (key, item, twin) => {
    if (TEXT_KEYS.includes(key)) return twin ?? item;
    return DATA_KEYS.includes(key) ? withDigits(item, twin) : parts.includes(key) ? tidyPart(item, twin, parts) : item;
  });
}

/** A key whose lines are all commented out has the value null, and means the same as no key. */
function mapKeys(table: Table, spelt: unknown, change: (key: string, item: unknown, twin: unknown) => unknown): Table {
  return Object.fromEntries(
    Object.entries(table)
      .filter(([key, item]) => (item !== null || key === "json") && !key.startsWith("x-"))
      .map(([key, item]) => [key, change(key, item, isPlainTable(spelt) ? spelt[key] : undefined)]),
  );
}
