import type { Json } from "../core/config.ts";
import { mapLeaves } from "../core/exact-number.ts";
import { type TemplatePiece, pieces } from "../core/template.ts";
import { quotingAtEnd } from "./shell.ts";

export type Values = Record<string, Json>;

/** What templates are filled from. With no `variables`, each `${NAME}` stays as it is, which is how a trace shows it. */
export type Scope = { values: Values; variables?: Record<string, string> };

/** A template names something that is not there, or stands where it cannot be filled. */
export class TemplateError extends Error {}

function valueOf(piece: TemplatePiece, { values, variables }: Scope): Json {
  if ("text" in piece) return piece.text;
  if ("value" in piece) {
    if (Object.hasOwn(values, piece.value)) return values[piece.value]!;
    throw new TemplateError(`missing scenario state '${piece.value}'`);
  }
  if (!variables) return `\${${piece.variable}}`;
  if (Object.hasOwn(variables, piece.variable)) return variables[piece.variable]!;
  throw new TemplateError(`the variable ${piece.variable} is not one that the local config names`);
}

export function asText(value: Json): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

export function renderText(template: string, scope: Scope): string {
  return pieces(template)
    .map((piece) => asText(valueOf(piece, scope)))
    .join("");
}

export function renderFields(templates: Record<string, string>, scope: Scope): Record<string, string> {
  return Object.fromEntries(Object.entries(templates).map(([key, template]) => [key, renderText(template, scope)]));
}

/** A string that is just one `{value}` keeps that value's type. Keys are never templates. */
export function renderJson(template: Json, scope: Scope): Json {
  return mapLeaves(template, (leaf) => {
    if (typeof leaf !== "string") return leaf;
    const [only, ...others] = pieces(leaf);
    return only && others.length === 0 ? valueOf(only, scope) : renderText(leaf, scope);
  });
}

/** Values are percent-encoded, but for slashes before the query. One that starts the path, such as a captured `Location`, is an address itself. */
export function renderUrl(base: string, template: string, scope: Scope): string {
  let path = "";
  for (const piece of pieces(template)) {
    const text = asText(valueOf(piece, scope));
    const isRaw = "text" in piece || path === "" || ("variable" in piece && !scope.variables);
    const encoded = isRaw ? text : encodeURIComponent(Buffer.from(text).toString());
    path += isRaw || path.includes("?") ? encoded : encoded.replaceAll("%2F", "/");
  }
  return /^https?:\/\//i.test(path) ? path : `${base}/${path.replace(/^\/+/, "")}`;
}

/** Values reach a shell line through its environment, so no text of the app's can ever be run. */
export function renderCommand(
  run: string | string[],
  scope: Scope,
): { command: string[]; env: Record<string, string> } {
  if (Array.isArray(run)) return { command: run.map((word) => renderText(word, scope)), env: {} };
  const env: Record<string, string> = {};
  let line = "";
  for (const piece of pieces(run)) {
    if ("text" in piece) {
      line += piece.text;
      continue;
    }
    const name = `CHAOS_VALUE_${Object.keys(env).length}`;
    env[name] = asText(valueOf(piece, scope)).replaceAll("\0", "");
    const quoting = quotingAtEnd(line);
    if (quoting === "literal")
      throw new TemplateError(
        "the shell fills nothing into a here-document with a quoted delimiter; take the quotes off the delimiter",
      );
    line += quoting === '"' ? `\${${name}}` : `${quoting}"\${${name}}"${quoting}`;
  }
  return { command: ["sh", "-c", line], env };
}
