import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as fc from "fast-check";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import type { LinkReport, Result } from "../../src/core/result.ts";
import { resultHtml } from "../../src/report/html/page.ts";
import { hostileText } from "./hostile.ts";
import { failed, finding, neverStarted, passed, withManyFindings } from "./results.ts";
import { compared, sayingEverywhere, wide } from "./rich-results.ts";
import { everySecond, killed } from "./traces.ts";

const dir = mkdtempSync(join(tmpdir(), "report-"));
let browser: Browser;

beforeAll(async () => {
  const { CHROMIUM: executablePath } = process.env;
  if (!executablePath)
    throw new Error("Set CHROMIUM to the browser's path, or use `npm run test:unit`, which finds it.");
  browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
}, 60_000);

afterAll(async () => {
  await browser?.close();
  rmSync(dir, { recursive: true });
});

function drawn(result: Result, request: string = "read"): string {
  const failure = { kind: "unexpected_status", message: "it answered 404", action_index: 7, data: "lost_write" };
  return resultHtml(result, () =>
    killed(everySecond(["error", "error", "ok", "wrong"], request), { failure }, request),
  );
}

/** Opens it from a file, as its readers do. `troubles` gets each error, refusal by the policy, and further request. */
async function open(html: string, options: BrowserContextOptions = {}): Promise<{ page: Page; troubles: string[] }> {
  const file = join(dir, `${crypto.randomUUID()}.html`);
  writeFileSync(file, html);
  const page = await browser.newPage({ viewport: { width: 1200, height: 800 }, ...options });
  onTestFinished(() => page.close());
  const troubles: string[] = [];
  page.on("console", (message) => troubles.push(message.text()));
  page.on("pageerror", ({ message }) => troubles.push(message));
  page.on("request", (request) => request.isNavigationRequest() || troubles.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  return { page, troubles };
}

function unfold(page: Page): Promise<void> {
  return page.evaluate(() => document.querySelectorAll("details").forEach((fold) => (fold.open = true)));
}

async function boxesOf(page: Page, selector: string): Promise<DOMRect[]> {
  return page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON() as DOMRect));
}

test.each([
  ["a pull request", compared(), "Chaos test failed"],
  ["a pass", passed(), "No finding and no weakness"],
  ["a stack that never came up", neverStarted(), "Cannot find module 'pg'"],
])("the report of %s opens offline with no error, and every link in it leads somewhere", async (_, result, words) => {
  const { page, troubles } = await open(drawn(result), { offline: true });
  expect(await page.locator("body").innerText()).toContain(words);
  const astray = await page.evaluate(() =>
    [...document.querySelectorAll("[href^='#']")]
      .map((link) => link.getAttribute("href")!)
      .filter((href) => !document.querySelector(href)),
  );
  expect({ troubles, astray }).toEqual({ troubles: [], astray: [] });
});

test("new findings come first, with or without the script", async () => {
  const { page } = await open(drawn(compared()), { javaScriptEnabled: false });
  expect(await page.locator("#findings .card h3 .badge:last-of-type").allInnerTexts()).toEqual([
    "New",
    "Not compared",
    "Known",
  ]);
  expect(await page.locator("#finding-1").innerText()).toMatch(
    /pays twice[^]*chaos-action replay[^]*Connection terminated/,
  );
  expect(await page.getByRole("button").count()).toBe(0);
});

test.each([
  // The finding's chart runs from 4s to 24s, and the scenario's from 0s to 20s.
  ["#finding-1", { window: [0.3, 0.5], recovery: 0.6, failure: "use.no_answer", failedAt: 0.35 }],
  ["#scenarios", { window: [0.25, 0.75], recovery: 0.85, failure: "use.failed", failedAt: 0.65 }],
])("in %s the fault, the errors and the recovery lie where they happened", async (where, expected) => {
  const { page } = await open(drawn(compared()));
  const first = async (selector: string): Promise<DOMRect> =>
    (await boxesOf(page, `${where} .row.plot ${selector}`))[0]!;
  const [plot, window, band, calm] = [
    await first("> svg"),
    await first(".window"),
    await first(".band"),
    await first("use.ok"),
  ];
  const across = (x: number): number => (x - plot.left) / plot.width;
  const middle = ({ left, width }: DOMRect): number => across(left + width / 2);
  expect([across(window.left), across(window.right)]).toEqual(expected.window.map((share) => expect.closeTo(share, 2)));
  expect(middle(await first(".upright.recovery"))).toBeCloseTo(expected.recovery, 2);
  expect(middle(await first(expected.failure))).toBeCloseTo(expected.failedAt, 2);
  expect(calm.top + calm.height / 2).toBeGreaterThanOrEqual(band.top);
  expect(calm.top + calm.height / 2).toBeLessThanOrEqual(band.bottom);
  const highest = Math.min(...(await boxesOf(page, `${where} .row.plot use`)).map(({ bottom }) => bottom));
  expect(highest).toBeLessThan(band.top - 20);
});

test("a chart's samples are in a table too", async () => {
  const { page } = await open(drawn(failed()));
  await page.locator("#finding-1").getByText("The samples as a table").click();
  expect(await page.locator("#finding-1 tbody tr").allInnerTexts()).toEqual([
    "read\tBefore, at 0.00s\t2\tAs expected (200)\t12ms to 30ms",
    "read\tFault, at 7.00s\t1\tNo answer\t2s",
    "read\tHealed, at 10.00s\t2\tServer error (500)\t10ms",
    "read\tHealed, at 12.00s\t1\tAs expected (200)\t10ms",
    "read\tHealed, at 13.00s\t1\tWrong answer (404)\t10ms",
  ]);
});

test("the keyboard alone opens a weakness, lights the map, reaches a target's trials and copies a command", async () => {
  const { page } = await open(drawn(failed()), { permissions: ["clipboard-read", "clipboard-write"] });
  const tabTo = async (selector: string, key: string = "Tab"): Promise<void> => {
    for (let presses = 0; presses < 60 && (await page.locator(`${selector}:focus-visible`).count()) === 0; presses += 1)
      await page.keyboard.press(key);
    expect(await page.locator(selector).evaluate((one) => getComputedStyle(one).outlineStyle)).toBe("solid");
  };
  await tabTo(".headlines a[href='#weakness-1']");
  await page.keyboard.press("Enter");
  expect(await page.getByText("Give the call a time-out.").isVisible()).toBe(true);

  await tabTo("#finding-1 button", "Shift+Tab");
  await page.keyboard.press("Enter");
  await page.getByText("Copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(finding().replay_command);

  await tabTo(".map .service.finding", "Shift+Tab");
  expect(await page.locator(".map .dim").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))).toEqual([
    "cache: unconfirmed",
  ]);
  await page.keyboard.press("Enter");
  expect(await page.getByText("core/db/restart").isVisible()).toBe(true);
});

test.each(["light", "dark"] as const)("in %s, all text has a contrast of 4.5 or more", async (colorScheme) => {
  const { page } = await open(drawn(compared()), { colorScheme });
  await unfold(page);
  const { pageLight, faint } = await page.evaluate(() => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
    // WCAG's relative luminance, of colours painted one over the other.
    const luminance = (colours: string[]): number => {
      for (const colour of colours) Object.assign(pen, { fillStyle: colour }).fillRect(0, 0, 1, 1);
      const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map(
        (part) => ((part / 255 + 0.055) / 1.055) ** 2.4,
      );
      return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
    };
    const behind = (one: Element | null): string[] =>
      one ? [...behind(one.parentElement), getComputedStyle(one).backgroundColor] : [];
    const contrast = (one: Element): number => {
      const pair = [
        luminance(behind(one)),
        luminance([getComputedStyle(one)[one instanceof SVGElement ? "fill" : "color"]]),
      ];
      return (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05);
    };
    const texts = [...document.querySelectorAll("body :not(script, title)")].filter((one) =>
      [...one.childNodes].some((node) => node instanceof Text && node.data.trim() !== ""),
    );
    return {
      pageLight: luminance(behind(document.body)),
      faint: texts.filter((one) => contrast(one) < 4.5).map(({ outerHTML }) => outerHTML),
    };
  });
  expect(faint).toEqual([]);
  expect(pageLight > 0.5).toBe(colorScheme === "light");
});

test("no two outcomes differ by colour alone", async () => {
  const { page } = await open(drawn(failed()));
  const signs = await page
    .locator(".coverage [aria-label]")
    .evaluateAll((all) => all.map((one) => [one.ariaLabel, one.textContent]));
  expect(new Set(signs.map(([, sign]) => sign)).size).toBe(7);
  expect(new Set(signs.map(([word]) => word)).size).toBe(7);
  const shapes = await page
    .locator("#finding-1 .row.plot use")
    .evaluateAll((all) => all.map((use) => document.querySelector(use.getAttribute("href")!)!.getAttribute("d")));
  expect(new Set(shapes).size).toBe(4);
});

test.each([
  ["a pull request", compared(), "read"],
  ["very long words", sayingEverywhere("x".repeat(300)), "x".repeat(300)],
])("%s fits a screen 320 pixels wide", async (_, result, request) => {
  const { page } = await open(drawn(result, request), { viewport: { width: 320, height: 640 } });
  await unfold(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect((await boxesOf(page, "#finding-1 .row.plot > svg"))[0]!.width).toBeGreaterThan(200);
});

test("5,000 trials, 50 services and 300 findings are all there, and little of it is laid out at first", async () => {
  const findings = withManyFindings(300).findings.map((one) => ({ ...one, logs: finding().logs }));
  const { page, troubles } = await open(drawn({ ...wide(50, 5000), findings }));
  expect(await page.locator("#trials tbody tr").count()).toBe(5000);
  expect(await page.locator("#findings .chart").count()).toBe(300);
  const shown = await page.evaluate(
    () => [...document.querySelectorAll("*")].filter((one) => one.checkVisibility()).length,
  );
  expect(shown).toBeLessThan(12_000);

  const [boxes, labels] = [await boxesOf(page, ".map .service rect"), await boxesOf(page, ".map .service text")];
  expect(boxes).toHaveLength(50);
  const overlap = (a: DOMRect, b: DOMRect): boolean =>
    a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(boxes.filter((box) => boxes.some((other) => overlap(box, other)))).toEqual([]);
  expect(labels.filter(({ width, height }, index) => width > boxes[index]!.width || height < 10)).toEqual([]);
  expect(troubles).toEqual([]);
});

test("any stack gives a map, with its cycles and its several ports to one callee", async () => {
  const link = fc.record({
    from: fc.constantFrom(..."abcdefghijkl".split("")),
    to: fc.constantFrom(..."abcdef".split("")),
    port: fc.nat(3),
  });
  await fc.assert(
    fc.property(
      fc.uniqueArray(link, { minLength: 1, maxLength: 30, size: "max", selector: (one) => JSON.stringify(one) }),
      (some) => {
        const links = some.map((ends): LinkReport => ({ ...ends, protocol: "tcp", intercepted: ends.port > 0 }));
        const html = drawn(passed({ links }));
        expect(html.match(/class="wire"/g)).toHaveLength(links.length);
        expect(html).not.toContain("NaN");
      },
    ),
    { seed: 1 },
  );
});

test("the app's text adds no element, attribute or address to the page", async () => {
  const { page } = await open(drawn(passed()));
  const skeleton = (text: string): Promise<string[]> =>
    page.evaluate(
      (html) =>
        [...new DOMParser().parseFromString(html, "text/html").querySelectorAll("*")].map((one) =>
          [
            one.tagName,
            one.getAttribute("class"),
            ...one.getAttributeNames(),
            /^#|^\.\/(?![/\\])|^$/.test(one.getAttribute("href") ?? ""),
          ].join(),
        ),
      drawn(sayingEverywhere(text), text),
    );
  const harmless = await skeleton("word");
  const attacks = [
    '"><script>alert(1)</script>',
    "</style></title></pre><img src=x onerror=alert(1)>",
    "javascript:alert(1)",
    "//host/x",
    "' onfocus='x",
  ];
  // Never blank, since a blank fact is left out; and on one line, since each line of a fact is a paragraph.
  for (const text of [...attacks, ...(await fc.sample(hostileText, { seed: 1, numRuns: 40 }))])
    expect(await skeleton(`${text.replace(/[\r\n\u0085\u2028\u2029]/g, " ")}x`)).toEqual(harmless);

  const { page: attacked } = await open(drawn(sayingEverywhere(attacks[1]!)));
  expect(await attacked.locator(".reason").innerText()).toBe(attacks[1]);
});

test("markup that got in anyway could not run, style or load anything", async () => {
  const asked: unknown[] = [];
  const server = createServer((request, response) => response.end(String(asked.push(request.url))));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  const image = `<img src="http://127.0.0.1:${(server.address() as AddressInfo).port}/beacon">`;
  const html = drawn(passed()).replace(
    "<main>",
    `<main>${image}<script>document.title = "ran"</script><style>h1 { display: none }</style>`,
  );
  const harm = async (source: string): Promise<boolean[]> => {
    const { page } = await open(source);
    return [asked.length > 0, (await page.title()) === "ran", await page.locator("h1").isHidden()];
  };
  expect(await harm(html)).toEqual([false, false, false]);
  expect(await harm(html.replace(/<meta http-equiv[^>]*>/, ""))).toEqual([true, true, true]);
});
