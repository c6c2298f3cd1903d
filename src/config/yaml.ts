import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  Scalar,
  visit,
  type YAMLError,
} from "yaml";
import { messageOf } from "../core/errors.ts";
import type { Path } from "./problems.ts";

export const MOST_LEVELS = 64;
export const TOO_DEEP = `values are nested deeper than the limit of ${MOST_LEVELS} levels.`;
/** With every alias written out. A file of a few lines can otherwise stand for billions of values. */
const MOST_VALUES = 200_000;
const MOST_CHARS = 8 * 2 ** 20;

const IN_USERS_WORDS: Partial<Record<YAMLError["code"], string>> = {
  MULTIPLE_DOCS: "a second document starts here, and a file holds one. Remove this `---`.",
  RESOURCE_EXHAUSTION: TOO_DEEP,
  TAG_RESOLVE_FAILED: "a value that starts with `!` is a YAML tag, and none is known here. Put the value in quotes.",
};

export type Position = { line: number; col: number };

export class YamlError extends Error {
  readonly position: Position;

  constructor(message: string, position: Position) {
    super(message);
    this.position = position;
  }
}

/** `spelt` is the value with each number and boolean as the text that spells it. */
export function parseYaml(text: string): { value: unknown; spelt: unknown; positionOf(path: Path): Position } {
  const lineCounter = new LineCounter();
  const refuse = (offset: number, message: string): never => {
    throw new YamlError(message, lineCounter.linePos(offset));
  };
  // The library takes quadratic time to compare keys and to follow aliases, so `writtenOut` does both.
  const parsed = parseDocument(text, {
    lineCounter,
    merge: true,
    prettyErrors: false,
    stringKeys: true,
    uniqueKeys: false,
  });
  const [error] = [...parsed.errors, ...parsed.warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED")];
  if (error) refuse(error.pos[0], IN_USERS_WORDS[error.code] ?? `${error.message}.`);
  parsed.contents = writtenOut(parsed.contents, refuse) as typeof parsed.contents;

  let value: unknown;
  try {
    value = parsed.toJS();
  } catch (cause) {
    refuse(Math.max(0, text.search(/<<\s*:/)), `${messageOf(cause)}. Check what each \`<<\` is given.`);
  }
  visit(parsed, {
    Scalar: (_, node) => {
      if (typeof node.value === "number" || typeof node.value === "boolean") node.value = node.source;
    },
  });
  return { value, spelt: parsed.toJS(), positionOf: (path) => lineCounter.linePos(offsetOf(parsed.contents, path, 0)) };
}

/** Puts what each alias stands for in its place, shared and not copied, and holds the whole to the limits. */
function writtenOut(root: unknown, refuse: (offset: number, message: string) => never): unknown {
  type Anchored = { node: Node; values: number; chars: number; levels: number };
  const anchors = new Map<string, Anchored | undefined>();
  let [values, chars, deepest] = [0, 0, 0];

  const count = (node: Node, more: Omit<Anchored, "node">, depth: number): void => {
    [values, chars, deepest] = [values + more.values, chars + more.chars, Math.max(deepest, depth + more.levels)];
    const refuseSize = (limit: string): never =>
      refuse(startOf(node), `with its aliases written out, the file passes the limit of ${limit} here.`);
    if (deepest > MOST_LEVELS) refuse(startOf(node), TOO_DEEP);
    if (values > MOST_VALUES) refuseSize(`${MOST_VALUES} values`);
    if (chars > MOST_CHARS) refuseSize(`${MOST_CHARS / 2 ** 20} MiB`);
  };

  const expand = (given: unknown, depth: number): unknown => {
    if (!isNode(given)) return given;
    if (isAlias(given)) {
      const why = anchors.has(given.source) ? "stands inside its own anchor" : "has no anchor above it";
      const anchored =
        anchors.get(given.source) ??
        refuse(startOf(given), `*${given.source} ${why}. Check the file's anchors and aliases.`);
      count(given, anchored, depth);
      return anchored.node;
    }
    const node = asTemplate(given) ?? given;
    const before = { values, chars, deepest };
    if (given.anchor) anchors.set(given.anchor, undefined);
    deepest = depth;
    const size = isScalar(node) ? { chars: node.source?.length ?? 0, levels: 0 } : { chars: 0, levels: 1 };
    count(node, { values: 1, ...size }, depth);
    if (isSeq(node)) node.items = node.items.map((item) => expand(item, depth + 1));
    if (isMap(node)) {
      const keys = new Set<unknown>();
      for (const pair of node.items) {
        const key = isScalar(pair.key) ? pair.key.value : undefined;
        if (keys.has(key) && key !== "<<") refuse(startOf(pair.key), "Map keys must be unique.");
        keys.add(key);
        [pair.key, pair.value] = [expand(pair.key, depth + 1), expand(pair.value, depth + 1)];
      }
    }
    if (given.anchor)
      anchors.set(given.anchor, {
        node,
        values: values - before.values,
        chars: chars - before.chars,
        levels: deepest - depth,
      });
    deepest = Math.max(deepest, before.deepest);
    return node;
  };
  return expand(root, 0);
}

/** To YAML, an unquoted {id} is a key with no colon and no value. Whoever writes that means the template. */
function asTemplate(node: Node): Scalar | undefined {
  if (!isMap(node) || !node.flow || node.items.length !== 1) return undefined;
  const { key, value } = node.items[0]!;
  const name = value === null && isScalar(key) ? String(key.value) : "";
  return /^[A-Za-z_]\w*$/.test(name) ? Object.assign(new Scalar(`{${name}}`), { range: node.range }) : undefined;
}

function startOf(node: unknown, otherwise: number = 0): number {
  return (isNode(node) ? node.range?.[0] : undefined) ?? otherwise;
}

function offsetOf(node: unknown, [key, ...rest]: Path, nearest: number): number {
  if (isMap(node)) {
    const pair = node.items.find((item) => isScalar(item.key) && item.key.value === key);
    if (pair) return offsetOf(pair.value, rest, startOf(pair.key, nearest));
  }
  if (isSeq(node) && typeof key === "number") return offsetOf(node.items[key], rest, startOf(node.items[key], nearest));
  return nearest;
}
