import { expect, test } from "vitest";
import { readable } from "../../src/stack/docker/read-back.ts";

const reserving = (...devices) => ({ deploy: { resources: { reservations: { devices } } } });

test.each([
  [
    { ulimits: { core: {}, nofile: { hard: 5 }, memlock: -1 }, build: { ulimits: { core: {} } } },
    {
      ulimits: { core: { soft: 0, hard: 0 }, nofile: { soft: 0, hard: 5 }, memlock: -1 },
      build: { ulimits: { core: { soft: 0, hard: 0 } } },
    },
  ],
  [
    { blkio_config: { weight: 3, weight_device: [{ Path: "/A", Weight: 4 }], device_read_bps: [{ Rate: "5" }] } },
    { blkio_config: { weight: 3, weight_device: [{ path: "/A", weight: 4 }], device_read_bps: [{ rate: "5" }] } },
  ],
  [
    { memswap_limit: "-1", mem_swappiness: "-1", mem_limit: "1024" },
    { memswap_limit: -1, mem_swappiness: -1, mem_limit: "1024" },
  ],
  [{ labels: { a$$b: "c$$d" } }, { labels: { a$b: "c$$d" } }],
  [{ build: { ssh: ["default", "key: /a: b"] } }, { build: { ssh: ["default", "key=/a: b"] } }],
  [reserving({}, { count: -1 }, { device_ids: ["0"] }), reserving({ count: 0 }, { count: -1 }, { device_ids: ["0"] })],
])("%j is given the form that Compose reads", (printed, read) => {
  expect(readable({ name: "shop", services: { api: printed } }).services.api).toEqual(read);
});

test("an empty config keeps its content", () => {
  const configs = { empty: {}, kept: { file: "/a" } };
  expect(readable({ name: "shop", services: {}, configs }).configs).toEqual({ ...configs, empty: { content: "" } });
});
