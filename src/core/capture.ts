/** Where a captured value comes from. */
export type CaptureSource =
  | { from: "json" | "request-json"; path: string }
  | { from: "header" | "cookie" | "request-form" | "request-header"; name: string }
  | { from: "regex"; pattern: string }
  | { from: "output" | "unique" };

export function captureSource(text: string): CaptureSource {
  if (text.startsWith("regex:")) return { from: "regex", pattern: text.slice("regex:".length).trimStart() };
  if (text === "stdout" || text === "body") return { from: "output" };
  if (text === "request.unique") return { from: "unique" };
  if (/^request\.json(\.|$)/.test(text)) return { from: "request-json", path: text.slice("request.".length) };
  const [, place, name = ""] = /^(header|cookie|request\.form|request\.header)s?\.(.+)$/.exec(text) ?? [];
  if (place === "header" || place === "cookie") return { from: place, name };
  if (place) return { from: place === "request.form" ? "request-form" : "request-header", name };
  return { from: "json", path: text };
}
