import { looksRandom } from "./credentials.ts";
import type { Span } from "./shapes.ts";

const BLOCK_CHARS = 12;
/** An address or a sentence has parts that are no secret. */
const TOKEN = /^[\w+/=.~-]+$/;

/** Finds what is left of a long random secret that the app has cut. It keeps one entry for every 12 characters. */
export class Fragments {
  readonly #blocks = new Map<string, { secret: string; offset: number }>();

  add(secret: string): void {
    if (secret.length <= BLOCK_CHARS || !TOKEN.test(secret)) return;
    for (let at = 0; at < secret.length; at += BLOCK_CHARS) {
      const offset = Math.min(at, secret.length - BLOCK_CHARS);
      const block = secret.slice(offset, offset + BLOCK_CHARS);
      if (looksRandom(block)) this.#blocks.set(block, { secret, offset });
    }
  }

  find(text: string): Span[] {
    const spans: Span[] = [];
    for (let at = 0; this.#blocks.size > 0 && at <= text.length - BLOCK_CHARS; at += 1) {
      const found = this.#blocks.get(text.slice(at, at + BLOCK_CHARS));
      if (!found) continue;
      const isSame = (index: number): boolean => text[index] === found.secret[found.offset + index - at];
      const done = spans.at(-1)?.[1] ?? 0;
      let [from, to] = [at, at + BLOCK_CHARS];
      while (from > done && isSame(from - 1)) from -= 1;
      while (to < text.length && isSame(to)) to += 1;
      spans.push([from, to]);
      at = to - BLOCK_CHARS;
    }
    return spans;
  }
}
