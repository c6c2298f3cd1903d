import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Tail } from "../../src/stack/docker/logs.ts";

test("lines are the same however the stream is cut", async () => {
  const line = fc.string({ unit: fc.constantFrom("a", "é", "日"), minLength: 1 });
  await fc.assert(
    fc.property(fc.array(line), fc.integer({ min: 1, max: 9 }), (lines, size) => {
      const [bytes, tail] = [Buffer.from(lines.join("\r\n")), new Tail()];
      for (let at = 0; at < bytes.length; at += size) tail.add(bytes.subarray(at, at + size));
      expect(tail.lines(false)).toEqual(lines);
    }),
    { seed: 1 },
  );
});

test("of a flood, the newest lines are kept, and the start of each", () => {
  const tail = new Tail();
  const filler = Buffer.alloc(100_000, "日");
  for (let count = 0; count < 2000; count += 1) tail.add(Buffer.from(`\n${count} `)).add(filler);
  const lines = tail.lines(true);
  expect(lines.at(-1)).toBe(`1999 ${"日".repeat(665)}...`);
  expect(lines.join("\n").length).toBeLessThanOrEqual(256 * 1024);
});

test("a first line that may have lost its start can be left out", () => {
  expect(new Tail().add(Buffer.from("cret\nwhole")).lines(true)).toEqual(["whole"]);
});
