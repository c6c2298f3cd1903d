import type { Container } from "./containers.ts";
import { type Engine, frames } from "./engine.ts";

const MOST_LINE_BYTES = 2000;
/** Every failure keeps the logs of several services until the run ends. */
const MOST_CHARS = 256 * 2 ** 10;
const MOST_WAIT_MS = 10_000;
const NEWLINE = 10;

/** The last lines of a container's log, in bounded time and memory however much it writes. */
export async function readLog(engine: Engine, { id, now }: Container, mostLines: number): Promise<string[]> {
  const { body } = await engine.open("GET", `/containers/${id}/logs`, {
    query: { stdout: true, stderr: true, tail: mostLines + 1 },
    signal: AbortSignal.timeout(MOST_WAIT_MS),
  });
  const tail = new Tail();
  let entries = 0;
  if (now.Config.Tty) for await (const bytes of body) tail.add(bytes as Buffer);
  else
    for await (const { bytes } of frames(body)) {
      entries += 1;
      tail.add(bytes);
    }
  // The engine counts each 16 kB of a long line as one, so a full answer may begin inside a line, and inside a secret.
  return tail.lines(entries > mostLines).slice(-mostLines);
}

/** The newest lines of a stream. A line that is cut ends in `...`, by which the start of a secret is known and masked. */
export class Tail {
  readonly #lines: string[] = [];
  #chars = 0;
  #hasFirst = true;
  #open: Buffer = Buffer.alloc(0);

  add(bytes: Buffer): this {
    for (let from = 0; from < bytes.length;) {
      const newline = bytes.indexOf(NEWLINE, from);
      const end = newline < 0 ? bytes.length : newline;
      const room = MOST_LINE_BYTES + 1 - this.#open.length;
      if (room > 0) this.#open = Buffer.concat([this.#open, bytes.subarray(from, Math.min(end, from + room))]);
      if (newline >= 0) this.#endLine();
      from = end + 1;
    }
    return this;
  }

  lines(withoutFirst: boolean): string[] {
    this.#endLine();
    return this.#lines.slice(Number(withoutFirst && this.#hasFirst)).filter((line) => line.trim() !== "");
  }

  #endLine(): void {
    const isCut = this.#open.length > MOST_LINE_BYTES;
    const text = this.#open.toString("utf8", 0, MOST_LINE_BYTES);
    const line = isCut ? `${text.replace(/\ufffd$/, "")}...` : text.replace(/\r$/, "");
    this.#open = Buffer.alloc(0);
    this.#lines.push(line);
    for (this.#chars += line.length + 1; this.#chars > MOST_CHARS; this.#hasFirst = false)
      this.#chars -= this.#lines.shift()!.length + 1;
  }
}
