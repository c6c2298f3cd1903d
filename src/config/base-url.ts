import { privateParts } from "../core/private-parts.ts";
import { pieces } from "../core/template.ts";

/** `secrets` are the parts that variables gave, under keys that no template can name. */
export function fillBaseUrl(
  template: string,
  env: NodeJS.ProcessEnv,
): { url: string; secrets: Record<string, string> } {
  let url = "";
  const spans: [number, number][] = [];
  for (const piece of pieces(template)) {
    const text = "variable" in piece ? env[piece.variable]! : "text" in piece ? piece.text : `{${piece.value}}`;
    if ("variable" in piece) spans.push([url.length, url.length + text.length]);
    url += text;
  }
  const parts = spans.flatMap(([from, to]) => privateParts(url, from, to));
  return {
    url: url.replace(/\/+$/, ""),
    secrets: Object.fromEntries(parts.map((part, index) => [`base_url ${index}`, part])),
  };
}
