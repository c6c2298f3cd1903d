import type { Json, Request } from "./config.ts";

/** The template name that gives a new value each time a request is sent. */
export const UNIQUE = "unique";

export type TemplatePiece = { text: string } | { value: string } | { variable: string };

// Braces count only around an identifier, so JSON and GraphQL pass as they are. Doubling them, or the `$`, escapes.
const TOKEN = /\$(\$\{[A-Za-z_]\w*\})|\$\{([A-Za-z_]\w*)\}|\{(\{[A-Za-z_]\w*\})\}|\{([A-Za-z_]\w*)\}/g;

/** Splits a template into literal text, `{value}`s and `${VARIABLE}`s. */
export function pieces(template: string): TemplatePiece[] {
  const found: TemplatePiece[] = [];
  let done = 0;
  for (const match of template.matchAll(TOKEN)) {
    const [whole, escapedVariable, variable, escapedValue, value] = match;
    if (match.index > done) found.push({ text: template.slice(done, match.index) });
    found.push(variable ? { variable } : value ? { value } : { text: (escapedVariable ?? escapedValue)! });
    done = match.index + whole.length;
  }
  if (done < template.length) found.push({ text: template.slice(done) });
  return found;
}

/** The template that gives exactly this text. */
export function literal(text: string): string {
  return text.replace(/\$?\{[A-Za-z_]\w*\}/g, (token) => (token.startsWith("$") ? `$${token}` : `{${token}}`));
}

export function leavesOf(value: unknown): Json[] {
  return typeof value === "object" && value !== null
    ? Object.values(value).flatMap(leavesOf)
    : [(value ?? null) as Json];
}

function stringsIn(value: unknown): string[] {
  return leavesOf(value).filter((leaf) => typeof leaf === "string");
}

export function valuesIn(templates: unknown): string[] {
  const names = stringsIn(templates)
    .flatMap(pieces)
    .flatMap((piece) => ("value" in piece && piece.value !== UNIQUE ? [piece.value] : []));
  return [...new Set(names)];
}

export function usesUnique(request: Request): boolean {
  return stringsIn(templatesOf(request))
    .flatMap(pieces)
    .some((piece) => "value" in piece && piece.value === UNIQUE);
}

export function variablesIn(templates: unknown): string[] {
  return [
    ...new Set(
      stringsIn(templates)
        .flatMap(pieces)
        .flatMap((piece) => ("variable" in piece ? [piece.variable] : [])),
    ),
  ];
}

/** The parts of a request that are templates. */
export function templatesOf(request: Request): Record<string, Json | undefined> {
  const { path, headers, json, form, body, run, expect_json, expect_body, expect_headers, expect_stdout } = request;
  return { path, headers, json, form, body, run, expect_json, expect_body, expect_headers, expect_stdout };
}
