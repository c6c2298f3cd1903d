import { z } from "zod";
import { suggest } from "../core/suggest.ts";

export type Path = (string | number)[];
export type Problem = { path: Path; message: string };

type Node = z.core.JSONSchema.JSONSchema;

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "keys with values",
  record: "keys with values",
};

/** Says in users' words what a schema found wrong. */
export function explainIssues(issues: readonly z.core.$ZodIssue[], schema: z.ZodType, at: Path = []): Problem[] {
  return issues.flatMap((issue): Problem[] => {
    const path = [...at, ...(issue.path as Path)];
    switch (issue.code) {
      case "unrecognized_keys":
        return issue.keys.map((key) => ({
          path: [...path, key],
          // Worked out only for the few that are shown: the wrong file may have thousands.
          get message(): string {
            return `unknown key. ${suggest(key, keysAt(schema, path), "Keys")}`;
          },
        }));
      case "invalid_value":
        return [{ path, message: notAllowed(issue.input, issue.values) }];
      case "invalid_type":
        return [{ path, message: wrongType(issue.input, [issue.expected]) }];
      case "invalid_key":
        return explainIssues(issue.issues, schema, path);
      case "invalid_union": {
        if (issue.discriminator && "options" in issue && issue.options) {
          return [
            { path, message: notAllowed((issue.input as Record<string, unknown>)[issue.discriminator], issue.options) },
          ];
        }
        // The branch that got past the type is the one that the user meant.
        const meant = issue.errors.find(
          (branch) => !branch.some((inner) => inner.code === "invalid_type" && inner.path.length === 0),
        );
        if (meant && issue.input !== undefined) return explainIssues(meant, schema, path);
        const types = issue.errors.flat().flatMap((inner) => (inner.code === "invalid_type" ? [inner.expected] : []));
        return [{ path, message: types.length > 0 ? wrongType(issue.input, types) : issue.message }];
      }
      default:
        return [{ path, message: issue.message }];
    }
  });
}

function notAllowed(input: unknown, choices: readonly unknown[]): string {
  const text = String(input);
  if (input === undefined || input === null) return `missing. Choices: ${choices.map(String).join(", ")}.`;
  const alike = choices.find((choice) => String(choice) === text);
  if (alike !== undefined && typeof input !== "object")
    return typeof input === "string"
      ? `${show(input)} is text. Write ${show(alike)}, with no quotes.`
      : `${show(input)} is not text. Write ${show(alike)}, in quotes.`;
  if (choices.every((choice) => typeof choice === "number"))
    return `${show(input)} is not allowed here. Choices: ${choices.join(", ")}.`;
  return `${show(input)} is not allowed here. ${suggest(text, choices.map(String), "Choices")}`;
}

function wrongType(input: unknown, types: string[]): string {
  const expected = [...new Set(types.map((type) => TYPE_NAMES[type] ?? type))];
  return input === undefined
    ? `missing. Give ${expected[0]}.`
    : `expected ${expected.join(" or ")}, found ${show(input)}.`;
}

function show(value: unknown): string {
  if (value === null || value === undefined) return "nothing";
  if (value instanceof Date) return "a date";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "keys with values";
  return JSON.stringify(value).slice(0, 60);
}

export function dateProblem(schema: z.ZodType, path: Path): string {
  const types = nodesAt(schema, path).flatMap(({ type }) => type ?? []);
  const takesText = types.length === 0 || types.includes("string");
  return takesText ? "found a date, which no setting takes. Put it in quotes." : wrongType(new Date(0), types);
}

function keysAt(schema: z.ZodType, path: Path): string[] {
  return [...new Set(nodesAt(schema, path).flatMap((node) => Object.keys(node.properties ?? {})))];
}

function nodesAt(schema: z.ZodType, path: Path): Node[] {
  const branches = (node: unknown): Node[] => {
    if (typeof node !== "object" || node === null) return [];
    const { anyOf, oneOf } = node as Node;
    return (anyOf ?? oneOf)?.flatMap(branches) ?? [node as Node];
  };
  const child = (node: Node, key: string | number): unknown =>
    typeof key === "number" ? node.items : (node.properties?.[key] ?? node.additionalProperties);
  let nodes = branches(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }));
  for (const key of path) nodes = nodes.flatMap((node) => branches(child(node, key)));
  return nodes;
}
