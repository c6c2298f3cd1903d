import { expect, test } from "vitest";
import { Flow } from "../../src/core/flow.ts";
import { configOf } from "../config/files.ts";

const config = configOf({
  requests: [
    { name: "pay", method: "POST", path: "/orders/{id}/pay" },
    { name: "create", method: "POST", capture: { id: "id" } },
    { name: "list" },
    { name: "read", path: "/orders/{id}" },
    { name: "orphan", requires: "never" },
  ],
});
const [pay, create, list, read, orphan] = config.requests;
const flow = new Flow(config, []);

test("a request comes after the one that captures what it requires", () => {
  expect([flow.round, flow.stranded]).toEqual([[create, pay, list, read], [orphan]]);
});

test("a read rests on the writes that made its values, or acted on them", () => {
  expect([flow.producers(read), flow.producers(list), flow.lead(read)]).toEqual([[create, pay], [], [create, pay]]);
});

test("a write on what another made works once", () => {
  expect(flow.round.filter((request) => flow.worksOnce(request))).toEqual([pay]);
});
