// Writes schemas/*.schema.json from the zod schemas that the product itself parses and types with.
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { scenarioSchema } from "../src/config/scenario/schema.ts";
import { configSchema } from "../src/config/schema.ts";
import { journalEventSchema, outputEventSchema, runProgressSchema, runResultSchema } from "../src/core/proxy-output.ts";
import { runSchema } from "../src/core/proxy-run.ts";

const SCHEMAS: Record<string, [title: string, schema: z.ZodType]> = {
  config: ["chaos.yaml", configSchema],
  scenario: ["A file that holds one scenario", scenarioSchema],
  run: ["A run file of the proxy command", runSchema],
  "run-progress": ["The phase that the proxy command is in", runProgressSchema],
  "run-result": ["The result of the proxy command", runResultSchema],
  "journal-event": ["One line of the proxy command's journal", journalEventSchema],
  "output-event": ["One line of the proxy command's JSON output", outputEventSchema],
};

export const SCHEMA_FOLDER = new URL("../schemas/", import.meta.url);

/** Each file's name and text. */
export function schemaFiles(): [string, string][] {
  return Object.entries(SCHEMAS).map(([name, [title, schema]]) => [
    `${name}.schema.json`,
    `${JSON.stringify({ title, ...z.toJSONSchema(schema, { io: "input", reused: "ref" }) }, null, 2)}\n`,
  ]);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  mkdirSync(SCHEMA_FOLDER, { recursive: true });
  for (const [name, text] of schemaFiles()) writeFileSync(new URL(name, SCHEMA_FOLDER), text);
}
