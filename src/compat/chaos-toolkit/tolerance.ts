import type { Json, Request } from "../../core/config.ts";
import { messageOf } from "../../core/errors.ts";
import { rounded } from "../../core/exact-number.ts";
import { isTable } from "../../core/json.ts";
import { jsonPath } from "../../core/json-path.ts";
import { pieces } from "../../core/template.ts";
import { JUDGED_OUTPUT, type OutputPart, pythonPattern, type Tolerance } from "../../core/tolerance.ts";
import { type ProviderPlace, providerRequest } from "./provider.ts";
import { statusesSchema, toleranceSchema } from "./schema.ts";

const HTTP_PARTS: OutputPart[] = ["body", "status", "headers"];
const PROCESS_PARTS: OutputPart[] = ["stdout", "status", "stderr"];

export function toleranceOf(written: Json, request: Request, place: ProviderPlace): Tolerance | undefined {
  const { at, names, reading } = place;
  const parts = request.run === undefined ? HTTP_PARTS : PROCESS_PARTS;
  if (!isTable(written)) return statusTolerance(rounded(names.json(written)), parts[0]!, place);

  const tolerance = reading.parse(toleranceSchema, written, at);
  if (tolerance === undefined) return undefined;
  if (tolerance.type === "probe") {
    const judge = { ...place, name: tolerance.name ?? `tolerance of ${place.name}`, at: [...at, "provider"] };
    const probe = providerRequest(tolerance.provider, judge, { [JUDGED_OUTPUT]: `{${JUDGED_OUTPUT}}` });
    return probe && { type: "probe", request: probe };
  }
  if (tolerance.target && !parts.includes(tolerance.target))
    return reading.refuse(
      [...at, "target"],
      `this provider gives no ${tolerance.target}. Choose from ${parts.join(", ")}.`,
    );

  const target = tolerance.target ?? parts[0]!;
  const checked = (key: string, text: string, compile: (text: string) => unknown): string => {
    const template = names.text(text);
    try {
      compile(
        pieces(template)
          .map((piece) => ("text" in piece ? piece.text : "0"))
          .join(""),
      );
    } catch (error) {
      reading.refuse([...at, key], `${messageOf(error)}.`);
    }
    return template;
  };
  switch (tolerance.type) {
    case "regex":
      return { type: "regex", pattern: checked("pattern", tolerance.pattern, pythonPattern), target };
    case "range": {
      const [from, to] = tolerance.range;
      return from <= to
        ? { type: "range", from, to, target }
        : reading.refuse([...at, "range"], "put the smaller number first.");
    }
    case "jsonpath": {
      const { expect, path, ...rest } = tolerance;
      const filled = expect === undefined ? undefined : names.json(expect);
      return {
        ...rest,
        path: names.conceal(checked("path", path, jsonPath)),
        ...(filled !== undefined && { expect: Array.isArray(filled) ? filled : [filled] }),
      };
    }
  }
}

/** A list of two is two statuses, as in Chaos Toolkit's code, though its specification calls that a range. */
function statusTolerance(filled: Json, textPart: OutputPart, { at, reading }: ProviderPlace): Tolerance | undefined {
  if (typeof filled === "boolean" || (typeof filled === "string" && !/^\d+$/.test(filled))) {
    return reading.refuse(
      at,
      `${typeof filled === "boolean" ? filled : "text"} never equals what this provider gives, in Chaos Toolkit either. ` +
        `Give a status or exit code, or {type: regex, target: ${textPart}, pattern: ...}.`,
    );
  }
  const among = reading.parse(statusesSchema, filled, at);
  return among && { type: "status", among };
}
