import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { configSchema } from "../../src/config/schema.js";
import { loadConfig } from "../../src/config/load.js";
import { FAILURE_KINDS } from "../../src/model/failure.js";
import { FAULT_NAMES } from "../../src/model/fault.js";
import { variablesIn } from "../../src/model/template.js";
import { folderWith } from "./files.js";

const ROOT = new URL("../../", import.meta.url);
const page = (name) => readFileSync(new URL(name, ROOT), "utf8");

// The README shows workflows and the proxy's run files too.
const isConfig = (text) => !/^\s*(- )?(uses|jobs|proxies):/m.test(text);
const blocks = [
  "docs/config.md",
  "docs/coming-from.md",
  ...readdirSync(ROOT).filter((name) => name === "README.md"),
].flatMap((name) =>
  [...page(name).matchAll(/^```(ya?ml|toml)\n(.*?)^```/gms)]
    .filter(([, , text]) => isConfig(text))
    .map(([, language, text]) => [name, language, text]),
);

test.each(blocks)("%s: a %s block loads (%#)", (_, language, text) => {
  const name = language === "toml" ? "ordeal.toml" : "chaos.yaml";
  const { file = [], env_file = [] } = language === "toml" ? {} : parse(text);
  const named = Object.fromEntries([file, env_file].flat().map((path) => [path, ""]));
  const env = Object.fromEntries(variablesIn(text).map((variable) => [variable, "1234"]));
  expect(loadConfig(folderWith({ ...named, [name]: text }), env, undefined)).toMatchObject({
    file: name,
    warnings: [],
  });
});

test("every key, fault and kind of failure is in the docs", () => {
  const missingFrom = (name, words) => words.filter((word) => !page(name).includes(`\`${word}\``));
  const requestKeys = Object.keys(configSchema.shape.requests.unwrap().element.shape);
  expect(missingFrom("docs/config.md", [...Object.keys(configSchema.shape), ...requestKeys, ...FAULT_NAMES])).toEqual(
    [],
  );
  expect(missingFrom("docs/traces.md", FAILURE_KINDS)).toEqual([]);
});
