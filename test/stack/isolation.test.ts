import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { escapesOf } from "../../src/stack/isolation.js";
import { frontCandidates } from "../../src/stack/published.js";
import { folderWith } from "../config/files.js";

test.each(["named volume", "symlink"])("a live folder behind a %s is a way out", (how) => {
  const live = join(folderWith({ "engine.sock/a": "" }), "engine.sock");
  symlinkSync(live, `${live}-link`);
  const mount =
    how === "symlink"
      ? { type: "bind", source: `${live}-link`, target: "/a" }
      : { type: "volume", source: "v", target: "/a" };
  const model = {
    services: { api: { volumes: [mount] } },
    volumes: { v: { driver_opts: { type: "none", o: "bind", device: live } } },
  };
  expect(escapesOf(model)).toEqual([{ service: "api", how: expect.stringContaining("engine.sock") }]);
});

test("privileged is a way out", () => {
  expect(escapesOf({ services: { api: { privileged: true } } })).not.toEqual([]);
});

test("5678 can be the front door", () => {
  expect(frontCandidates({ services: { n8n: { ports: [{ target: 5678, published: "5678" }] } } })).toHaveLength(1);
});
