import { createHash } from "node:crypto";

export const MOST_OUTPUT_BYTES = 16 * 2 ** 20;

/** A body or a command's output. */
export type Output = { bytes(): Buffer; sha256(): string; isCut: boolean };

/** Hashes all that it is given, and keeps only the start, so that a huge answer cannot fill our memory. */
export class Collector implements Output {
  isCut = false;
  readonly #hash = createHash("sha256");
  readonly #chunks: Buffer[] = [];
  #size = 0;

  add(chunk: Buffer): this {
    this.#hash.update(chunk);
    this.#size += chunk.length;
    this.isCut = this.#size > MOST_OUTPUT_BYTES;
    if (!this.isCut) this.#chunks.push(chunk);
    return this;
  }

  bytes(): Buffer {
    return Buffer.concat(this.#chunks);
  }

  sha256(): string {
    return this.#hash.copy().digest("hex");
  }
}
