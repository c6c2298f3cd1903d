// What people type, made into what they mean, before a schema sees it. `spelt` is the document's twin of the value.
import { isTable } from "../model/json.ts";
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
];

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
  if (!isTable(value)) return value;
  return mapKeys(value, spelt, (key, item, twin) =>
    key === "scenarios"
      ? tidyScenario(item, twin)
      : SECTIONS.some((section) => section === key)
        ? tidyPart(item, twin, [])
        : item,
  );
}

export function tidyScenario(value: unknown, spelt: unknown): unknown {
  return tidyPart(value, spelt, SCENARIO_PARTS);
}

function tidyPart(value: unknown, spelt: unknown, parts: string[]): unknown {
  if (Array.isArray(value))
    return value.map((item, index) => tidyPart(item, (spelt as unknown[] | undefined)?.[index], parts));
  if (!isTable(value)) return value;
  return mapKeys(value, spelt, (key, item, twin) =>
    TEXT_KEYS.includes(key) ? (twin ?? item) : parts.includes(key) ? tidyPart(item, twin, parts) : item,
  );
}

/** A key whose lines are all commented out has the value null, and means the same as no key. */
function mapKeys(table: Table, spelt: unknown, change: (key: string, item: unknown, twin: unknown) => unknown): Table {
  return Object.fromEntries(
    Object.entries(table)
      .filter(([key, item]) => (item !== null || key === "json") && !key.startsWith("x-"))
      .map(([key, item]) => [key, change(key, item, isTable(spelt) ? spelt[key] : undefined)]),
  );
}
