import type { ServiceLog } from "../core/errors.ts";

const HEADLINE = /^(\w+\.)*\w*(error|exception)\b|^(panic|fatal)\b/i;
const STACK_FRAME = /^\s+at /;

/** The end of a log. If a dump has pushed the error that it is about out of that, the error goes first. */
export function logDigest({ service, lines }: ServiceLog, mostLines: number): ServiceLog {
  const said = lines.filter((line) => !STACK_FRAME.test(line));
  const at = said.findLastIndex((line) => HEADLINE.test(line));
  const isDump =
    at >= 0 && at < said.length - mostLines && said.slice(at + 1).filter((line) => !/^[\s})\]]/.test(line)).length < 3;
  return {
    service,
    lines: isDump ? [...said.slice(Math.max(0, at - 2), at + 1), "...", said.at(-1)!] : said.slice(-mostLines),
  };
}
