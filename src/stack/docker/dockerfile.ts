import { type Instruction, instructionsOf } from "./dockerfile-lines.ts";
import { expand, wordsOf } from "./dockerfile-words.ts";

/** In `COPY --from=` and `RUN --mount=type=bind,from=`. */
const FROM_FLAG = /^(--from=["']*|--mount=(?:.*,)?["']*from=["']*)([^,"']+)/i;

/** What a build is asked for. `defaults` are the arguments that the builder declares by itself. */
export type BuildInput = { args: Record<string, string | null>; defaults?: Record<string, string>; target?: string };

/** An image or a stage, and the places in the file of the characters that name it. */
type Mention = { name: string; offsets: number[] };
type Stage = { name?: string; images: Mention[]; needs: Stage[] };

/** The images that the target builds on, or copies from. */
export function baseImages(file: string, input: BuildInput): string[] {
  return mentionsOf(file, input).map(({ name }) => name);
}

/** The Dockerfile with each of its `baseImages` replaced by what `replacement` gives for it, if anything. No line moves. */
export function withBaseImages(
  file: string,
  input: BuildInput,
  replacement: (image: string) => string | undefined,
): string {
  const chars = file.split("");
  for (const { name, offsets } of mentionsOf(file, input)) {
    const image = replacement(name);
    if (image === undefined) continue;
    for (const offset of offsets) chars[offset] = "";
    // A name may span lines, and its last line must not be left blank.
    chars[offsets.at(-1)!] = image;
  }
  return chars.join("");
}

function mentionsOf(file: string, input: BuildInput): Mention[] {
  const stages = stagesOf(file, input);
  const target = stages.find(({ name }) => name && name === input.target?.toLowerCase()) ?? stages.at(-1);
  // Another stage of the same file may well build on this target's own tag, or on one that needs it.
  const needed = new Set(target ? [target] : []);
  for (const stage of needed) for (const other of stage.needs) needed.add(other);
  return stages.filter((stage) => needed.has(stage)).flatMap(({ images }) => images);
}

function stagesOf(file: string, { args, defaults = {} }: BuildInput): Stage[] {
  const { instructions, escape } = instructionsOf(file);
  const variables = new Map(Object.entries(defaults).map(([name, value]) => [name, args[name] ?? value]));
  const stages: Stage[] = [];
  const note = (stage: Stage, { offsets }: Instruction, word: string, at: number, isCopy: boolean): void => {
    const name = expand(word, variables, escape);
    const earlier = stages.find(
      (other, index) => other.name === name.toLowerCase() || (isCopy && String(index) === name),
    );
    if (earlier) stage.needs.push(earlier);
    else stage.images.push({ name, offsets: offsets.slice(at, at + word.length) });
  };

  for (const instruction of instructions) {
    const words = wordsOf(instruction.text, escape);
    if (words[0]?.word.toUpperCase() === "ONBUILD") words.shift();
    const keyword = words.shift()?.word.toUpperCase();
    const flagCount = words.findIndex(({ word }) => !word.startsWith("--"));
    const flags = words.splice(0, flagCount < 0 ? Infinity : flagCount);
    const current = stages.at(-1);
    if (keyword === "FROM" && words[0]) {
      const stage: Stage = { name: words[2]?.word.toLowerCase(), images: [], needs: [] };
      note(stage, instruction, words[0].word, words[0].at, false);
      stages.push(stage);
    } else if (keyword === "ARG" && !current) {
      // Only an ARG above the first FROM can be used in one.
      for (const { word } of words) {
        const [, name = "", fallback] = /^([^=]*)(?:=(.*))?$/s.exec(word)!;
        const value = args[name] ?? (fallback === undefined ? undefined : expand(fallback, variables, escape));
        if (value !== undefined) variables.set(name, value);
      }
    } else if (current) {
      for (const { word, at } of flags) {
        const [, lead, name] = FROM_FLAG.exec(word) ?? [];
        if (lead && name) note(current, instruction, name, at + lead.length, true);
      }
    }
  }
  return stages;
}
