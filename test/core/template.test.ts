import * as fc from "fast-check";
import { expect, test } from "vitest";
import { pieces, valuesIn, variablesIn } from "../../src/core/template.ts";
import { renderJson, renderText } from "../../src/workload/render.ts";

const name = fc.stringMatching(/^[a-z_]\w{0,3}$/);
const awkward = fc.string({ unit: fc.constantFrom("{", "}", "$", "a", "1", " ", "\n", "é", "$&", "{a}", "${A}") });

test("a template gives back the pieces that it was made of", async () => {
  const piece = fc.oneof(
    name.map((value) => ({ written: `{${value}}`, means: { value } })),
    name.map((variable) => ({ written: `\${${variable}}`, means: { variable } })),
    name.map((word) => ({ written: `{{${word}}}`, means: { text: `{${word}}` } })),
    name.map((word) => ({ written: `$\${${word}}`, means: { text: `\${${word}}` } })),
  );
  await fc.assert(
    fc.property(fc.array(piece), (parts) => {
      expect(pieces(parts.map(({ written }) => written).join(""))).toEqual(parts.map(({ means }) => means));
    }),
    { seed: 1 },
  );
});

test("any text renders from just the names that it is said to use", async () => {
  await fc.assert(
    fc.property(awkward, (template) => {
      const blank = (names) => Object.fromEntries(names.map((key) => [key, ""]));
      const scope = { values: blank(valuesIn(template)), variables: blank(variablesIn(template)) };
      const literal = pieces(template).map((piece) => ("text" in piece ? piece.text : ""));
      expect(renderText(template, scope)).toBe(literal.join(""));
    }),
    { seed: 1 },
  );
});

test("what is filled in is never read as a template", async () => {
  await fc.assert(
    fc.property(awkward, awkward, (a, A) => {
      expect(renderText("<{a}|${A}>", { values: { a }, variables: { A } })).toBe(`<${a}|${A}>`);
    }),
    { seed: 1 },
  );
});

test("JSON with no placeholder stays as it is, as a value or as text", async () => {
  const plain = fc.jsonValue().filter((value) => !/\{[A-Za-z_]\w*\}/.test(JSON.stringify(value)));
  await fc.assert(
    fc.property(plain, (value) => {
      expect(JSON.stringify(renderJson(value, { values: {} }))).toBe(JSON.stringify(value));
      expect(renderText(JSON.stringify(value), { values: {} })).toBe(JSON.stringify(value));
    }),
    { seed: 1 },
  );
});
