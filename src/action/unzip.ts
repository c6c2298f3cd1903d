import { Readable } from "node:stream";
import type { Entry } from "unzip-stream";

export class BadZip extends Error {}

/** One file of a zip. The artifact client would unpack all of them, to any size, and can't be stopped. */
export async function unzipFile(zip: Buffer, name: string, mostMiB: number): Promise<Buffer> {
  // Release 0.4.0 throws out of an event handler on a zip that is cut short, so package.json stays on 0.3.
  const { Parse } = await import("unzip-stream");
  return new Promise((resolve, reject) => {
    const fail = (problem: string): void => reject(new BadZip(problem));
    const missing = (): void => fail(`it holds no whole ${name}.`);
    const entries = Readable.from([zip]).pipe(Parse());
    entries.on("error", missing).on("end", missing);
    entries.on("entry", (entry: Entry) => {
      if (entry.path !== name) return entry.autodrain();
      entries.off("end", missing);
      const chunks: Buffer[] = [];
      let bytes = 0;
      entry.on("error", missing).on("end", () => resolve(Buffer.concat(chunks)));
      entry.on("data", (chunk: Buffer) => {
        chunks.push(chunk);
        bytes += chunk.length;
        if (bytes <= mostMiB * 2 ** 20) return;
        entry.pause();
        fail(`its ${name} is larger than the limit of ${mostMiB} MiB.`);
      });
    });
  });
}
