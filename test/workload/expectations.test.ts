import { expect, test } from "vitest";
import { examine } from "../../src/workload/expectations.ts";
import { Collector } from "../../src/workload/output.ts";
import { requestOf } from "../config/files.ts";

const BODY = '{"id":7,"items":[{"sku":"a"}],"none":null,"big":9007199254740993,"text":"9007199254740993 \\" 1"}';

function examined(written, { body = BODY, status = 200 } = {}) {
  const answer = {
    status,
    headers: { "content-type": "text/html; charset=utf-8", location: "/7" },
    cookies: { sid: "s" },
    output: new Collector().add(Buffer.from(body)),
  };
  return examine(requestOf(written), answer, { values: { id: 7, unique: "u1" }, variables: {} });
}

test.each([
  [{}, { status: 204, body: "" }],
  [{ expect_status: [404, 410] }, { status: 410 }],
  [{ expect_headers: { "Content-Type": "text/html", Location: "/{id}" } }, {}],
  [{ expect_body: ['"id":{id}', "sku"] }, {}],
  [{ expect_json: { "json.id": "{id}", "items.0": { sku: "a" }, none: null } }, {}],
  [{ expect_json: { json: [1] } }, { body: "\uFEFF[1.0]" }],
  [
    { run: "x", expect_stdout: 0 },
    { status: 0, body: " 0\r\n" },
  ],
])("%j holds for %j", (written, answer) => {
  expect(examined(written, answer).mismatch).toBeUndefined();
});

test.each([
  [{}, { status: 302 }, "unexpected_status", "expected 2xx, got 302"],
  [{ expect_status: [200, 206] }, { status: 500 }, "unexpected_status", "expected [200, 206], got 500"],
  [{ expect_headers: { etag: "a" } }, {}, "unexpected_header", "response is missing header 'etag'"],
  [{ expect_headers: { location: "/8" } }, {}, "unexpected_header", "response differed at header 'location'"],
  [{ expect_body: "order {id}" }, {}, "unexpected_body", "response is missing the expected text"],
  [{ expect_json: { id: 7 } }, { body: '{"id":7' }, "invalid_json", "did not return valid JSON"],
  [{ expect_json: { id: "7" } }, {}, "unexpected_json", "response differed at 'id'"],
  [{ expect_json: { gone: null } }, {}, "unexpected_json", "response is missing 'gone'"],
  [{ expect_json: { "items.length": 1 } }, {}, "unexpected_json", "response is missing 'items.length'"],
  [{ capture: { a: "constructor" } }, {}, "capture_error", "response is missing capture path 'constructor'"],
  [{ run: "x" }, { status: 3 }, "unexpected_exit", "expected exit code 0, got 3"],
  [
    { run: "x", expect_stdout: 0 },
    { status: 0, body: "10" },
    "unexpected_stdout",
    "printed something else than expected",
  ],
])("%j misses for %j", (written, answer, kind, message) => {
  expect(examined(written, answer).mismatch).toMatchObject({ kind, message });
});

test("it stops at the first miss", () => {
  expect(examined({ expect_json: { id: 8, none: null }, capture: { a: "id" } }).results).toEqual([
    { property: "status:2xx", passed: true },
    { property: "valid_json", passed: true },
    { property: "json:id", passed: false },
  ]);
});

test.each([
  ["json.items.0.sku", "a"],
  ["none", null],
  ["big", JSON.rawJSON("9007199254740993")],
  ["text", '9007199254740993 " 1'],
  ["header.Location", "/7"],
  ["cookie.sid", "s"],
  [{ regex: '"sku":"(\\w)' }, "a"],
  ["regex: \\d+", "7"],
  ["body", BODY],
  ["request.unique", "u1"],
  ["request.json.ref", "r-u1"],
  ["request.form.user", "u1"],
  ["request.header.x-key", "k7"],
])("%j captures %j", (source, value) => {
  const written = {
    json: { ref: "r-{unique}" },
    form: { user: "{unique}" },
    headers: { "X-Key": "k{id}" },
    capture: { value: source },
  };
  expect(examined(written).captures).toEqual({ value });
});
