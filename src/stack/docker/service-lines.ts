import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { isMap, LineCounter, parseDocument, type Scalar } from "yaml";
import { z } from "zod";
import type { ServiceLine } from "../../core/result.ts";

/** In the order in which Compose prefers them. */
export const MAIN_FILES = ["compose.yaml", "compose.yml", "docker-compose.yml", "docker-compose.yaml"];
const OVERRIDE_FILES = ["compose", "docker-compose"].flatMap((stem) => [
  `${stem}.override.yml`,
  `${stem}.override.yaml`,
]);
const MOST_ALIASES = 10_000;

const includeSchema = z.object({
  include: z.array(z.union([z.string(), z.object({ path: z.union([z.string(), z.array(z.string())]) })])).nullish(),
});

/**
 * Where each service is first written, which Compose does not tell. `files` are those that it was given, if any, and
 * `dir` is where it ran. A service that only Compose can find, as behind a variable or a URL, is left out.
 */
export function serviceLines(files: string[], dir: string, cwd: string, env: NodeJS.ProcessEnv): ServiceLine[] {
  const named = files.length > 0 ? files : env.COMPOSE_FILE ? env.COMPOSE_FILE.split(":") : usualFiles(dir);
  const lines = new Map<string, ServiceLine>();
  const seen = new Set<string>();
  const visit = (file: string): void => {
    if (seen.has(file)) return;
    seen.add(file);
    const { services, included } = outlineOf(file);
    for (const each of included) visit(resolve(dirname(file), each));
    for (const [service, line] of services)
      if (!lines.has(service)) lines.set(service, { service, file: relative(cwd, file), line });
  };
  for (const file of named) visit(resolve(dir, file));
  return [...lines.values()];
}

function usualFiles(dir: string): string[] {
  const [main, override] = [MAIN_FILES, OVERRIDE_FILES].map((names) =>
    names.map((name) => join(dir, name)).find((file) => existsSync(file)),
  );
  if (main) return override ? [main, override] : [main];
  return dirname(dir) === dir ? [] : usualFiles(dirname(dir));
}

function outlineOf(file: string): { services: [string, number][]; included: string[] } {
  try {
    // Not the config's reader, which refuses Compose's own tags, such as `!reset`.
    const lineCounter = new LineCounter();
    const document = parseDocument(readFileSync(file, "utf8"), { lineCounter, stringKeys: true });
    const services = document.get("services");
    const { include } = includeSchema.parse(document.toJS({ maxAliasCount: MOST_ALIASES }));
    return {
      services: (isMap<Scalar<string>>(services) ? services.items : []).map(({ key }) => [
        key.value,
        lineCounter.linePos(key.range![0]).line,
      ]),
      included: (include ?? []).flatMap((entry) => (typeof entry === "string" ? entry : entry.path)),
    };
  } catch {
    // Compose has accepted the project, and a line is not worth stopping for.
    return { services: [], included: [] };
  }
}
