import type { Finding } from "../../core/finding.ts";
import type { Result } from "../../core/result.ts";
import { countsAsNew, type FormerFinding, standingOf } from "../../core/run-history.ts";
import { factLines } from "../columns.ts";
import { errorFacts, type Fact, findingFacts, weaknessFacts } from "../facts.ts";
import { STANDING_MEANINGS, STANDING_WORDS } from "../history.ts";
import { capitalised, counted, replayPhrase } from "../phrases.ts";
import { clip, pasteable } from "../plain.ts";
import { quotedBlock, quotedCode, quotedProse } from "../quote.ts";
import { newFirst, newlyFailingLines, standingLabel } from "../standings.ts";
import { bullets, fitted, fold, type Room } from "./blocks.ts";
import type { MarkdownOptions } from "./options.ts";

export const OPEN_FINDINGS = 5;
const MOST_FACTS_CHARS = 8_000;

export function errorBlocks({ error }: Result, room: Room): string[] {
  if (!error) return [];
  const facts: Fact[] = [{ label: "Error", lines: error.message.split("\n"), form: "prose" }, ...errorFacts(error)];
  return ["### The run stopped early", room.detailed > 0 ? factsBlock(facts) : quotedProse(error.message)];
}

/** What this change broke and mended stands in the open. Older findings do only if they are why the run failed. */
export function findingBlocks(result: Result, room: Room, { download, lastPush }: MarkdownOptions): string[] {
  const { history, status, fail_on } = result;
  const all = newFirst(result);
  const fresh = all.filter((finding) => countsAsNew(history, finding));
  const urgent = fresh.length === 0 && status === "failed" && fail_on === "finding" ? all : fresh;
  const openCount = Math.min(urgent.length, OPEN_FINDINGS, room.items);
  const draw = (findings: Finding[], before: number): string[] =>
    findings.map((finding, index) => findingBlock(result, finding, before + index < room.detailed, download));
  const rest = all.slice(openCount);
  return [
    ...draw(all.slice(0, openCount), 0),
    ...(lastPush ? fixedBlocks(lastPush.fixed, quotedCode(lastPush.sha.slice(0, 7)), room) : []),
    ...fixedBlocks(history?.fixed ?? [], "the base", room),
    ...fold(
      restSummary(result, rest, openCount > 0),
      fitted(rest, { ...room, items: room.items - openCount }, (shown) => draw(shown, openCount)),
    ),
  ];
}

export function lesserBlocks({ weaknesses, unconfirmed }: Result, room: Room): string[] {
  const titled = <Item extends { title: string }>(items: Item[], facts: (item: Item) => Fact[]): string[] =>
    fitted(items, room, (shown) =>
      shown.flatMap((item, index) => [
        `#### ${quotedProse(item.title)}`,
        ...(index < room.detailed ? [factsBlock(facts(item))] : []),
      ]),
    );
  return [
    ...fold(counted(weaknesses.length, "weakness", "weaknesses"), titled(weaknesses, weaknessFacts)),
    ...fold(counted(unconfirmed.length, "unconfirmed failure"), titled(unconfirmed, findingFacts)),
  ];
}

export function textBlock(text: string): string {
  return quotedBlock(clip(text, MOST_FACTS_CHARS), "text");
}

function findingBlock(result: Result, finding: Finding, isDetailed: boolean, download: string | undefined): string {
  const { title, replay, signature, fingerprint, replay_command } = finding;
  const label = standingLabel(result, finding);
  const isUnreached = standingOf(result.history, finding) === "unreached";
  const commands = [...(download === undefined ? [] : [download]), replay_command];
  const facts = (): string => factsBlock(findingFacts(finding).filter(({ form }) => form !== "command"));
  return [
    `#### ${label ? `${label}: ` : ""}${quotedProse(title)}`,
    [
      capitalised(replayPhrase(replay)),
      `signature ${quotedCode(signature.slice(0, 12))}`,
      `fingerprint ${quotedCode(fingerprint)}`,
      ...(isUnreached ? [STANDING_MEANINGS.unreached] : []),
    ].join(" · "),
    ...newlyFailingLines(result.history, finding).map(quotedProse),
    quotedBlock(commands.map(pasteable).join("\n"), "sh"),
    ...(isDetailed ? fold("Cause, evidence and advice", [facts()]) : []),
  ].join("\n\n");
}

function fixedBlocks(fixed: FormerFinding[], since: string, room: Room): string[] {
  if (fixed.length === 0) return [];
  const list = fitted(fixed, room, (shown) => bullets(shown.map(({ title }) => quotedProse(title))));
  return [
    `#### ✅ Fixed since ${since}`,
    ...(fixed.length > OPEN_FINDINGS ? fold(counted(fixed.length, "finding"), list) : list),
  ];
}

function restSummary({ history }: Result, rest: Finding[], isAfterOthers: boolean): string {
  const count = counted(rest.length, isAfterOthers ? "more finding" : "finding");
  if (!history?.base) return count;
  if (rest.every((finding) => standingOf(history, finding) === "known")) return counted(rest.length, "known finding");
  const parts = Object.entries(STANDING_WORDS).flatMap(([standing, word]) => {
    const alike = rest.filter((finding) => standingOf(history, finding) === standing).length;
    return alike === 0 ? [] : [`${alike} ${word}`];
  });
  return `${count}: ${parts.join(", ")}`;
}

function factsBlock(facts: Fact[]): string {
  return textBlock(factLines(facts).join("\n"));
}
