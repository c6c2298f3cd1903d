import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, readlinkSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COPY_FOLDERS } from "../../src/stack/docker/folder-copy.ts";
import { folderWith } from "../config/files.ts";

const copy = (from, to, passes, before = "") =>
  execFileSync(process.execPath, ["--eval", before + COPY_FOLDERS, String(passes), from, to]);

test("a copy keeps modes, times, links and any name", () => {
  const [from, to] = [folderWith({ "dätä/a": "one" }), folderWith()];
  symlinkSync("/nowhere", join(from, "link"));
  chmodSync(from, 0o750);
  chmodSync(join(from, "dätä/a"), 0o600);
  utimesSync(join(from, "dätä"), 1000, 1000);
  copy(from, to, 1);
  expect(readFileSync(join(to, "dätä/a"), "utf8")).toBe("one");
  expect(readlinkSync(join(to, "link"))).toBe("/nowhere");
  expect([statSync(to).mode & 0o777, statSync(join(to, "dätä/a")).mode & 0o777]).toEqual([0o750, 0o600]);
  expect(statSync(join(to, "dätä")).mtimeMs).toBe(1_000_000);
});

test("what changes during a copy is copied again, so that the whole is of one moment", () => {
  const [from, to] = [folderWith({ a: "old", b: "old", c: "old" }), folderWith()];
  const writeAfterFirstFile = `{
    const { copyFileSync } = fs;
    fs.copyFileSync = (...args) => {
      copyFileSync(...args);
      fs.copyFileSync = copyFileSync;
      for (const name of ["a", "b", "d"]) fs.writeFileSync(path.join(process.argv[2], name), "newer");
      fs.rmSync(path.join(process.argv[2], "c"));
    };
  }`;
  copy(from, to, 10, writeAfterFirstFile);
  expect(readdirSync(to).map((name) => `${name} ${readFileSync(join(to, name), "utf8")}`)).toEqual([
    "a newer",
    "b newer",
    "d newer",
  ]);
});
