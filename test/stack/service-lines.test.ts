import { join } from "node:path";
import { expect, test } from "vitest";
import { serviceLines } from "../../src/stack/docker/service-lines.ts";
import { folderWith } from "../config/files.ts";

const API = "# The app.\nservices:\n  api:\n    image: a\n";
const shown = (lines: ReturnType<typeof serviceLines>): string[] =>
  lines.map(({ service, file, line }) => `${service} ${file}:${line}`);

test.each(["compose.yaml", "compose.yml", "docker-compose.yaml", "docker-compose.yml"])(
  "%s is found from a folder below it, with its override",
  (name) => {
    const root = folderWith({
      [name]: API,
      "compose.override.yml": "services:\n  api:\n    ports: !reset []\n  db: {}\n",
      "app/chaos.yaml": "",
    });
    const dir = join(root, "app");
    expect(shown(serviceLines([], dir, dir, {}))).toEqual([`api ../${name}:3`, "db ../compose.override.yml:4"]);
  },
);

test("named files and COMPOSE_FILE replace the usual ones", () => {
  const dir = folderWith({ "compose.yaml": API, "ci.yaml": `\ufeff\r\n${API.replaceAll("\n", "\r\n")}` });
  expect(shown(serviceLines([join(dir, "ci.yaml")], dir, dir, {}))).toEqual(["api ci.yaml:4"]);
  expect(shown(serviceLines([], dir, dir, { COMPOSE_FILE: "ci.yaml:compose.yaml" }))).toEqual(["api ci.yaml:4"]);
});

test("includes are followed, past a loop and past what only Compose can read", () => {
  const dir = folderWith({
    "compose.yaml": `include: ["\${WHERE}/x.yaml", { path: [data/db.yaml] }]\n${API}`,
    "data/db.yaml": "include: [../compose.yaml]\nservices: { db: { image: b } }\n",
  });
  expect(shown(serviceLines([], dir, dir, {}))).toEqual(["db data/db.yaml:2", "api compose.yaml:4"]);
});
