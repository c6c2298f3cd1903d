import { expect, test } from "vitest";
import { agreedVersion } from "../../src/stack/docker/engine.ts";

test.each([
  ["26.1.5", "1.45", "1.24", "1.45"],
  ["29.0.0", "1.52", "1.44", "1.45"],
  ["one that has dropped ours", "1.100", "1.50", "1.50"],
])("the API version for engine %s", (Version, ApiVersion, MinAPIVersion, agreed) => {
  expect(agreedVersion({ Version, ApiVersion, MinAPIVersion })).toBe(agreed);
});

test("an engine that is too old is named", () => {
  expect(() => agreedVersion({ Version: "25.0.3", ApiVersion: "1.44" })).toThrow("version 25.0.3");
});
