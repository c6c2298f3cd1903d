import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { CHECKERS } from "../../src/checkers/index.ts";
import { loadRunFile } from "../../src/compat/fault/run-file.ts";
import { loadConfig } from "../../src/config/load.ts";
import { configSchema } from "../../src/config/schema.ts";
import { linkFaultSchema } from "../../src/core/link-fault.ts";
import { variablesIn } from "../../src/core/template.ts";
import { FAULTS } from "../../src/faults/index.ts";
import { folderWith } from "./files.ts";

const ROOT = new URL("../../", import.meta.url);
const page = (name) => readFileSync(new URL(name, ROOT), "utf8");

const inFolder = (folder) => readdirSync(new URL(folder, ROOT)).map((name) => `${folder}/${name}`);
const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "test/zoo/README.md",
  ...inFolder("docs").filter((name) => name.endsWith(".md")),
  ...inFolder("examples").map((folder) => `${folder}/README.md`),
];

/** Workflows are checked by `actionlint`, in test/act/. */
function kindOf(text) {
  if (/^\s*(- )?(uses|jobs):/m.test(text)) return "workflow";
  if (/^proxies:/m.test(text)) return "run file";
  return text.startsWith("- ") ? "faults" : "config";
}

const blocksOf = (kind) =>
  PAGES.flatMap((name) =>
    [...page(name).matchAll(/^```(ya?ml|toml)\n(.*?)^```/gms)]
      .filter(([, , text]) => kindOf(text) === kind)
      .map(([, language, text]) => [name, language, text]),
  );

const EXPERIMENT = JSON.stringify({
  title: "stand-in",
  description: "",
  method: [{ type: "action", name: "nothing", provider: { type: "http", url: "http://localhost:8080/" } }],
});

test.each(blocksOf("config"))("%s: a %s config loads (%#)", (_, language, text) => {
  const name = language === "toml" ? "ordeal.toml" : "chaos.yaml";
  const { file = [], env_file = [], scenarios = [] } = language === "toml" ? {} : parse(text);
  const named = Object.fromEntries([
    ...[file, env_file].flat().map((path) => [path, ""]),
    ...scenarios.filter((entry) => typeof entry === "string").map((path) => [path, EXPERIMENT]),
  ]);
  const env = Object.fromEntries(variablesIn(text).map((variable) => [variable, "1234"]));
  expect(loadConfig(folderWith({ ...named, [name]: text }), env, undefined)).toMatchObject({
    file: name,
    warnings: [],
  });
});

test.each(blocksOf("run file"))("%s: a %s run file loads (%#)", async (_, __, text) => {
  await expect(loadRunFile(join(folderWith({ "run.yaml": text }), "run.yaml"))).resolves.toBeDefined();
});

test.each(blocksOf("faults"))("%s: a %s list of faults loads (%#)", (_, __, text) => {
  expect(linkFaultSchema.array().parse(parse(text))).toMatchObject(parse(text));
});

const proseOf = (name) => page(name).replace(/^ *```.*?^ *```/gms, "");

/** As GitHub names a page's headings. */
function anchorsOf(url) {
  return [...proseOf(url).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test.each(PAGES)("%s: every link leads to a file, and to a heading in it", (name) => {
  const broken = [...proseOf(name).matchAll(/\]\(([^)]+)\)| src="([^"]+)"/g)]
    .map(([, link, picture]) => link ?? picture)
    .filter((link) => {
      const url = new URL(link, new URL(name, ROOT));
      if (url.protocol !== "file:") return false;
      return !existsSync(url) || (url.hash !== "" && !anchorsOf(url).includes(url.hash.slice(1)));
    });
  expect(broken).toEqual([]);
});

test("the README links every page of the manual", () => {
  expect(inFolder("docs").filter((name) => !page("README.md").includes(name))).toEqual([]);
});

test("every key, fault, checker and kind of failure is in the docs", () => {
  const missingFrom = (name, words) => words.filter((word) => !page(name).includes(`\`${word}\``));
  const faults = FAULTS.map(({ name }) => name);
  const requestKeys = Object.keys(configSchema.shape.requests.unwrap().element.shape);
  expect(missingFrom("docs/config.md", [...Object.keys(configSchema.shape), ...requestKeys, ...faults])).toEqual([]);
  const kinds = page("src/core/failure.ts").match(/(?<=^ {2}\| ")\w+/gm)!;
  expect(missingFrom("docs/traces.md", [...kinds, ...CHECKERS.map(({ name }) => name)])).toEqual([]);
});
