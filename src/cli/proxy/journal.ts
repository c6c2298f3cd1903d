import { createWriteStream, openSync } from "node:fs";
import type { Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { messageOf, UsageError } from "../../core/errors.ts";
import type { JournalEvent } from "../../core/proxy-output.ts";

const MOST_QUEUED_RECORDS = 1024;

/** One JSON event a line. Traffic never waits for it: when it falls behind, records are dropped and counted. */
export class Journal {
  droppedRecords = 0;
  /** Why nothing more can be written. */
  error: Error | undefined;
  readonly #out: Writable;
  #queued = 0;

  constructor(out: Writable) {
    this.#out = out.on("error", (error) => (this.error ??= error));
  }

  /** For the few events of the run itself, which are never dropped. */
  write(event: JournalEvent): void {
    this.#queued += 1;
    this.#out.write(`${JSON.stringify(event)}\n`, (error) => {
      this.#queued -= 1;
      if (error) this.droppedRecords += 1;
    });
  }

  /** For traffic. The event is only built if there is room for it. */
  offer(event: () => JournalEvent): void {
    if (this.error || this.#queued >= MOST_QUEUED_RECORDS) this.droppedRecords += 1;
    else this.write(event());
  }

  async close(): Promise<void> {
    await finished(this.#out.end()).catch((error: Error) => (this.error ??= error));
  }
}

export function openJournal(file: string): Journal {
  try {
    return new Journal(createWriteStream(file, { fd: openSync(file, "wx") }));
  } catch (cause) {
    const exists = (cause as NodeJS.ErrnoException).code === "EEXIST";
    const reason = exists
      ? "the file exists, and a journal never overwrites one. Remove it, or choose another name."
      : messageOf(cause);
    throw new UsageError(`--journal ${file}: ${reason}`, { cause });
  }
}
