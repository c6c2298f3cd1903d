import { execFileSync } from "node:child_process";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { expand } from "../../src/stack/docker/dockerfile-words.ts";
import { baseImages, withBaseImages } from "../../src/stack/docker/dockerfile.ts";

const INPUT = { args: { GIVEN: "base" } };
const rewrite = (file) => withBaseImages(file, INPUT, (image) => (image === "base" ? "OURS" : undefined));

/** What stands between « and » must be replaced, and nothing else. */
test.each([
  "from --platform=$BUILDPLATFORM «base» as one\r\n",
  '\uFEFFARG NAME="base"\nFROM «${NAME}»',
  "ARG GIVEN=other\nFROM «$GIVEN»\nFROM «${UNSET:-base}»\nCOPY --from=0 . .",
  "FROM x\nCOPY --from=«base» /a /a\nRUN --mount=type=bind,from=«base»,target=/b true",
  "FROM «base» AS base\nFROM base\nCOPY --from=base . .",
  "FROM x\nRUN python <<E\nfrom base import y\nE",
  "FROM \\\n  # why\n\n  «base»\n",
  "\uFEFF# syntax=x\r\n# escape=`\r\nFROM ` \r\n «base»\r\nRUN dir c:\\\r\nCOPY --from=«base» . .",
  "# a comment\n# escape=`\nFROM \\\n «base»",
  "ARG NAME=base\nARG TAG\nFROM «${REGISTRY:+$REGISTRY/}${NAME}${TAG:+:$TAG}» as final",
  'ARG A="b s" B="${A/ /a}"\nARG B\nFROM «${C:-${D-${B}e}}»',
  "FROM x\nARG A=base\nFROM $A",
  "FROM x\nONBUILD COPY --chown=1 \\\n --from=«base» . .",
  'FROM x\nRUN --mount="from=«base»,target=/a" --mount=from=«base» echo --from=base',
  "FROM x\nCOPY <<-'A' <<B /\n\tFROM base\n\tA\nFROM base\nB\nCOPY --from=«base» . .",
  'FROM x\nRUN echo "<<A" $((1<<2))\nCOPY --from=«base» . .',
  "FROM x\nRUN echo \\\nFROM base",
  "FROM base AS unused\nFROM x",
])("the base images of %j", (marked) => {
  expect(rewrite(marked.replace(/[«»]/g, ""))).toBe(marked.replace(/«.*?»/g, "OURS"));
});

test("no way of breaking lines changes which images are found and replaced", async () => {
  const instructions = [
    "ARG A=ba",
    "FROM --platform=linux ${A}se AS one",
    "from other",
    "COPY --from=one a b",
    "RUN --mount=type=bind,from=base true",
  ];
  const gap = fc.constantFrom("", "# FROM base\n", "\n", "  \n\t# a \\\n");
  const breaks = fc.array(fc.tuple(fc.nat(), fc.constantFrom("", " ", "\t"), gap), { maxLength: 5 });
  await fc.assert(
    fc.property(
      fc.tuple(...instructions.map(() => breaks)),
      fc.constantFrom("\\", "`"),
      fc.constantFrom("\n", "\r\n"),
      fc.constantFrom("", "\uFEFF"),
      (allBreaks, escape, newline, mark) => {
        const lines = instructions.map((instruction, index) => {
          const chars = instruction.split("");
          for (const [place, space, between] of allBreaks[index])
            chars[place % (chars.length - 1)] += `${escape}${space}\n${between}`;
          return chars.join("");
        });
        const file = `${mark}# escape=${escape}\n${lines.join("\n")}\n`.replaceAll("\n", newline);
        expect(baseImages(file, INPUT)).toEqual(["base", "other", "base"]);
        expect(baseImages(rewrite(file), INPUT)).toEqual(["OURS", "other", "OURS"]);
        expect(rewrite(file).split("\n")).toHaveLength(file.split("\n").length);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test("any text can be read, and stays as it is if nothing is replaced", async () => {
  const piece = fc.constantFrom(..."\n\r \\`\"'${}:-+#%/*[(<=a".split(""), "FROM ", "ARG ", "RUN <<", "COPY --from=");
  await fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 60, size: "max" }), (file) => {
      expect(withBaseImages(file, INPUT, () => undefined)).toBe(file);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("variables expand as in the shell", async () => {
  const values = { FULL: "a.b.a-b", EMPTY: "" };
  const name = fc.constantFrom("FULL", "EMPTY", "UNSET");
  const glob = fc.constantFrom("a", "b", "*.", ".*", "?", "a*b", "\\*");
  const { word } = fc.letrec((tie) => ({
    word: fc.array(tie("part"), { minLength: 1, maxLength: 3 }).map((parts) => parts.join("")),
    part: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("x", ":1", "'$FULL'", '"${FULL}y"', "\\$FULL", "$FULL."),
      fc.tuple(name, fc.constantFrom(":-", "-", ":+", "+"), tie("word")).map((parts) => `\${${parts.join("")}}`),
      fc.tuple(name, fc.constantFrom("#", "##", "%", "%%"), glob).map((parts) => `\${${parts.join("")}}`),
      fc.tuple(name, fc.constantFrom("/", "//"), glob).map((parts) => `\${${parts.join("")}/z}`),
    ),
  }));
  const words = (await fc.sample(word, { seed: 1, numRuns: 500 })) as string[];
  const input = words.map((one) => `v=${one}; printf '%s\\n' "$v"`).join("\n");
  const printed = execFileSync("bash", { input, env: { PATH: process.env.PATH, ...values }, encoding: "utf8" });
  expect(words.map((one) => [one, expand(one, new Map(Object.entries(values)), "\\")])).toEqual(
    words.map((one, index) => [one, printed.split("\n")[index]]),
  );
});
