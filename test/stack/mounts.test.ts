import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { COPY, planMounts } from "../../src/stack/docker/mounts.ts";
import { folderWith } from "../config/files.ts";

let dir;

beforeEach(() => {
  dir = folderWith({ "app/data/a": "", "app/conf": "", "app2/a": "", "co$t/a": "" });
  symlinkSync(join(dir, "app/data"), join(dir, "link"));
});

const bind = (path, read_only = false) => ({ type: "bind", source: join(dir, path), target: `/${path}`, read_only });

function planned(mounts, volumes = {}) {
  const plan = planMounts({ name: "shop", services: { api: { volumes: mounts } }, volumes });
  return { ...plan, mounts: plan.mounts.api, lowers: Object.values(plan.overlays).flatMap(({ lower }) => lower) };
}

test("a written folder is seen through an overlay, and a written file is copied", () => {
  const { mounts, lowers } = planned([bind("app2"), bind("app/conf"), bind("app/data", true)]);
  expect(mounts).toMatchObject([
    { type: "volume", target: "/app2" },
    { type: COPY },
    { type: "bind", read_only: true },
  ]);
  expect(lowers).toEqual([join(dir, "app2")]);
});

test("mounts that hold one another share a tree, and a like-named neighbour does not", () => {
  const {
    mounts: [outer, inner, linked, neighbour],
  } = planned([bind("app", true), bind("app/data"), bind("link"), bind("app2")]);
  expect([inner, linked]).toMatchObject([
    { source: outer.source, volume: { subpath: "data" } },
    { source: outer.source, volume: { subpath: "data" } },
  ]);
  expect(outer.read_only).toBe(true);
  expect(neighbour.source).not.toBe(outer.source);
});

test("a missing source becomes one empty volume, and is not made", () => {
  const { mounts, empties } = planned([bind("gone"), bind("gone")]);
  expect(mounts.map(({ source }) => source)).toEqual([...empties, ...empties]);
  expect(existsSync(join(dir, "gone"))).toBe(false);
});

test("a named volume that points at a folder is a bind mount, and Compose's $$ is one $", () => {
  const volumes = { data: { driver_opts: { type: "none", o: "bind", device: join(dir, "co$$t") } } };
  expect(planned([{ type: "volume", source: "data", target: "/data" }], volumes).lowers).toEqual([join(dir, "co$t")]);
});

test("the user's files are not relabelled", () => {
  expect(planned([{ ...bind("app", true), bind: { selinux: "z" } }]).mounts[0].bind.selinux).toBeUndefined();
});

test("no mix of mounts leaves a path of the user's writable", async () => {
  const mount = fc.tuple(
    fc.constantFrom("app", "app/data", "app/data/a", "app/conf", "app/gone", "app2", "link"),
    fc.boolean(),
  );
  await fc.assert(
    fc.property(fc.array(mount), (given) => {
      const { mounts } = planned(given.map(([path, readOnly]) => bind(path, readOnly)));
      expect(mounts.map(({ target, read_only }) => [target.slice(1), read_only])).toEqual(given);
      expect(mounts.filter(({ type, read_only }) => type === "bind" && !read_only)).toEqual([]);
    }),
    { seed: 1 },
  );
});
