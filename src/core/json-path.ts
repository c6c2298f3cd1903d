import { isDeepStrictEqual } from "node:util";
import type { Json } from "./config.ts";
import { isTable } from "./json.ts";

type Select = (value: Json, root: Json) => Json[];
type Test = (value: Json, root: Json) => boolean;

const STRING = /"(?:[^"\\]|\\.)*"|'[^']*'/y;
const LITERAL = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|(?:true|false|null)\b/y;

const ordered =
  (holds: (left: number, right: number) => boolean) =>
  (left: Json, right: Json): boolean =>
    typeof left === "number" && typeof right === "number" && holds(left, right);

const OPERATORS: Record<string, (left: Json, right: Json) => boolean> = {
  "=": isDeepStrictEqual,
  "==": isDeepStrictEqual,
  "!=": (left, right) => !isDeepStrictEqual(left, right),
  "<": ordered((left, right) => left < right),
  "<=": ordered((left, right) => left <= right),
  ">": ordered((left, right) => left > right),
  ">=": ordered((left, right) => left >= right),
  contains: (left, right) =>
    typeof left === "string"
      ? typeof right === "string" && left.includes(right)
      : (isTable(left) ? Object.keys(left) : children(left)).some((item) => isDeepStrictEqual(item, right)),
};

const FUNCTIONS: Record<string, Select> = {
  "length()": (value) => (typeof value === "string" || Array.isArray(value) ? [value.length] : []),
  "keys()": (value) => (isTable(value) ? [Object.keys(value)] : Array.isArray(value) ? [[...value.keys()]] : []),
  "values()": (value) => (isTable(value) || Array.isArray(value) ? [children(value)] : []),
};

/**
 * Compiles a JSONPath as Chaos Toolkit's `jsonpath2` reads it, or throws a `SyntaxError`. No RFC 9535 library can stand
 * in: here a filter tests the value itself and not its children, and `or` binds tighter than `and`.
 */
export function jsonPath(text: string): (root: Json) => Json[] {
  const select = new Parser(text).whole();
  return (root) => select(root, root);
}

class Parser {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  whole(): Select {
    this.#need(/\$/y, "$");
    const select = this.#steps();
    this.#need(/$/y, "a dot, a bracket or the end");
    return select;
  }

  #steps(): Select {
    const steps: Select[] = [];
    for (let mark; (mark = this.#take(/\.\.|\.|\[/y));) {
      if (mark === "..") steps.push(descendants);
      const isBracket = mark === "[" || (mark === ".." && this.#take(/\[/y));
      steps.push(isBracket ? this.#bracket() : (this.#computed() ?? member(this.#need(/[\w-]+/y, "a name"))));
    }
    return (value, root) => steps.reduce((found, step) => found.flatMap((item) => step(item, root)), [value]);
  }

  #bracket(): Select {
    const choices = [this.#subscript()];
    while (this.#take(/,/y)) choices.push(this.#subscript());
    this.#need(/]/y, "]");
    return (value, root) => choices.flatMap((choice) => choice(value, root));
  }

  #subscript(): Select {
    if (this.#take(/\?/y)) {
      const test = this.#negation();
      return (value, root) => (test(value, root) ? [value] : []);
    }
    const slice = this.#take(/(-?\d+)?:(-?\d+)?/y);
    if (slice) {
      const [from, to] = slice.split(":").map((end) => (end === "" ? undefined : Number(end)));
      return (value) => (Array.isArray(value) ? value.slice(from, to) : []);
    }
    const index = this.#take(/-?\d+/y);
    if (index) return (value) => present(Array.isArray(value) ? value.at(Number(index)) : undefined);
    return this.#computed() ?? member(unquote(this.#need(STRING, "a quoted name, an index, * or a filter")));
  }

  #computed(): Select | undefined {
    if (this.#take(/\*/y)) return children;
    return FUNCTIONS[this.#take(/(length|keys|values)\(\)/y) ?? ""];
  }

  #conjunction(): Test {
    const left = this.#disjunction();
    if (!this.#take(/and\b/y)) return left;
    const right = this.#conjunction();
    return (value, root) => left(value, root) && right(value, root);
  }

  #disjunction(): Test {
    const left = this.#negation();
    if (!this.#take(/or\b/y)) return left;
    const right = this.#disjunction();
    return (value, root) => left(value, root) || right(value, root);
  }

  #negation(): Test {
    if (this.#take(/not\b/y)) {
      const inner = this.#negation();
      return (value, root) => !inner(value, root);
    }
    if (this.#take(/\(/y)) {
      const inner = this.#conjunction();
      this.#need(/\)/y, ")");
      return inner;
    }
    const left = this.#path();
    const constant = left ? undefined : this.#constant();
    const holds = OPERATORS[this.#take(/[=<>]=?|!=|contains\b/y) ?? ""];
    if (!holds) return (value, root) => (left ? left(value, root).length > 0 : Boolean(constant));
    const right = this.#path() ?? only(this.#constant());
    return (value, root) =>
      (left?.(value, root) ?? [constant!]).some((one) => right(value, root).some((other) => holds(one, other)));
  }

  #path(): Select | undefined {
    const start = this.#take(/[$@]/y);
    if (!start) return undefined;
    const steps = this.#steps();
    return start === "@" ? steps : (_, root) => steps(root, root);
  }

  #constant(): Json {
    const string = this.#take(STRING);
    return string ? unquote(string) : (JSON.parse(this.#need(LITERAL, "a path, a quoted text or a number")) as Json);
  }

  #take(pattern: RegExp): string | undefined {
    while (/\s/.test(this.#text.charAt(this.#at))) this.#at++;
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.#text)?.[0];
    this.#at += found?.length ?? 0;
    return found;
  }

  #need(pattern: RegExp, what: string): string {
    const found = this.#take(pattern);
    if (found === undefined) throw new SyntaxError(`expected ${what} at character ${this.#at + 1}`);
    return found;
  }
}

function children(value: Json): Json[] {
  return typeof value === "object" && value !== null ? Object.values(value) : [];
}

function descendants(value: Json): Json[] {
  return [value, ...children(value).flatMap(descendants)];
}

function member(name: string): Select {
  return (value) => present(isTable(value) && Object.hasOwn(value, name) ? value[name] : undefined);
}

function only(constant: Json): Select {
  return () => [constant];
}

function present(value: Json | undefined): Json[] {
  return value === undefined ? [] : [value];
}

function unquote(string: string): string {
  return string.startsWith("'") ? string.slice(1, -1) : (JSON.parse(string) as string);
}
