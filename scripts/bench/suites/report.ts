// How long report.html takes to draw, and to open in the browser that CHROMIUM names, for results far larger than most.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { resultHtml } from "../../../src/report/html/page.ts";
import { finding } from "../../../test/report/results.ts";
import { wide } from "../../../test/report/rich-results.ts";
import { killed, sample } from "../../../test/report/traces.ts";
import { figure, interleaved, printHeader, printRow } from "../rounds.ts";
import { inScratch } from "../stacks.ts";

const MOST_OPEN_MS = 2000;

export function run(): Promise<boolean> {
  const trace = killed(Array.from({ length: 64 }, (_, index) => sample("read", 14 + index / 7, "error")));
  return inScratch(async (folder) => {
    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
    const file = join(folder, "report.html");
    const openMs = async (): Promise<number> => {
      const page = await browser.newPage();
      const ms = await timed(async () => {
        await page.goto(pathToFileURL(file).href);
        // The second callback comes once the first frame has been drawn.
        await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
      });
      await page.close();
      return ms;
    };
    let holds = true;
    printHeader("Trials", "Services", "Findings", "MB", "Drawn in, ms", "Opens in, ms");
    for (const count of [5, 300]) {
      const findings = Array.from({ length: count }, (_, index) => finding({ fingerprint: `f${index}` }));
      const draw = (): string => resultHtml({ ...wide(50, 5000), findings }, () => trace);
      const html = draw();
      writeFileSync(file, html);
      const [drawn = NaN, opened = NaN] = await interleaved([() => timed(draw), openMs], (measure) => measure());
      printRow("5,000", "50", String(count), ...[Buffer.byteLength(html) / 1e6, drawn, opened].map(figure));
      holds &&= opened <= MOST_OPEN_MS;
    }
    await browser.close();
    return holds;
  });
}

async function timed(work: () => unknown): Promise<number> {
  const startedAtMs = performance.now();
  await work();
  return performance.now() - startedAtMs;
}
