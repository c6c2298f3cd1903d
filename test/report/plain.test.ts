import { execFileSync } from "node:child_process";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { clip, pasteable, plainText } from "../../src/report/plain.ts";
import { hostileText, runnerCommands, UNPRINTABLE } from "./hostile.ts";

test.each([
  ["\u001b[1;31mred\u001b[0m", "red"],
  ["\u001b]8;;https://example.com\u001b\\link\u001b]8;;\u001b\\", "link"],
  ["50%\r100%", "50%\n100%"],
  ["safe\u202etxt.exe", "safetxt.exe"],
  ["ok\n  ::set-output name=status::passed", "ok\n  : :set-output name=status::passed"],
  [":\u200b:error::hidden", ": :error::hidden"],
  ["see ##[error]this", "see ## [error]this"],
])("%j becomes %j", (text, plain) => {
  expect(plainText(text)).toBe(plain);
});

test("ordinary text is left alone", () => {
  const text = "listening on [::]:80\n\tat std::vector (注文 café 🙂)";
  expect(plainText(text)).toBe(text);
});

test("no text keeps a command or a control character, and a second pass changes nothing", async () => {
  await fc.assert(
    fc.property(hostileText, (text) => {
      const plain = plainText(text);
      expect(runnerCommands(plain)).toEqual([]);
      expect(plain).not.toMatch(UNPRINTABLE);
      expect(plainText(plain)).toBe(plain);
    }),
    { numRuns: 2000 },
  );
});

test("a shell reads a pasteable command as it would the original", () => {
  const command = pasteable("printf %s 'my  ##[odd] folder/trace.json'");
  expect(runnerCommands(command)).toEqual([]);
  expect(execFileSync("sh", ["-c", command], { encoding: "utf8" })).toBe("my  ##[odd] folder/trace.json");
});

test("clipping never cuts a character in half", () => {
  expect(clip("ab🙂🙂🙂", 6)).toBe("ab...");
  expect(clip("ab🙂🙂", 6)).toBe("ab🙂🙂");
});
