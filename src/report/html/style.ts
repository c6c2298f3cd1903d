const PAGE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f5f6f8, #0e1116);
  --panel: light-dark(#ffffff, #171b22);
  --sunk: light-dark(#f3f4f7, #0f1319);
  --line: light-dark(#dde1e7, #2e353f);
  --ink: light-dark(#1b2028, #e7ebf0);
  --faint: light-dark(#59626e, #9ba5b1);
  --blue: light-dark(#1a5fc8, #79b2ff);
  --red: light-dark(#c01f2f, #ff8589);
  --amber: light-dark(#8a5a00, #e6b450);
  --green: light-dark(#14713c, #5fcf8a);
  --violet: light-dark(#6b46c1, #b9a0ff);
  --tone: var(--faint);
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
.finding, .failure, .wrong, .error, .no_answer, .failed { --tone: var(--red) }
.weakness, .unconfirmed { --tone: var(--amber) }
.passed, .recovery { --tone: var(--green) }
.accepted, .untested, .not_intercepted, .client, .not_yet { --tone: var(--faint) }
.ok, .new { --tone: var(--blue) }
* { box-sizing: border-box; margin: 0 }
html { scroll-padding-top: 60px }
body {
  max-width: 1180px; margin: auto; padding: 28px clamp(10px, 3vw, 28px);
  background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 15px/1.5 system-ui, -apple-system, "Segoe UI", Inter, Roboto, sans-serif;
}
a[href] { color: var(--blue); text-underline-offset: 2px }
:focus-visible { outline: 2px solid var(--blue); outline-offset: 2px }
code, pre { font: 13px/1.5 var(--mono) }
pre { padding: 8px 12px; border-radius: 6px; background: var(--sunk); white-space: pre-wrap }
pre + pre { margin-top: 7px }
small { display: block; font-size: 12px; color: var(--faint) }
ul { padding-left: 20px }
h2 { font-size: 19px }
h3 { font-size: 15px; font-weight: 600 }
main > section { margin-top: 34px }
main > section > :is(.card, .panel) { margin-top: 10px }
footer { margin-top: 30px }
.note { font-size: 13px; color: var(--faint) }
.panel, .card, .dimensions li { min-width: 0; border: 1px solid var(--line); border-radius: 10px; background: var(--panel) }
.panel { padding: 14px clamp(10px, 2vw, 18px) }
.panel > * + * { margin-top: 10px }
.panel > h2 { font-size: 15px }
.panel > h3 + ul { margin-top: 2px }
.sign { display: inline-block; min-width: 1em; text-align: center; font-weight: 700; color: var(--tone) }
.count { padding: 0 7px; border-radius: 10px; background: var(--line); color: var(--ink); font-size: 12px; font-weight: 600; vertical-align: middle }
.badge {
  display: inline-flex; gap: 4px; margin-right: 7px; padding: 0 8px; border-radius: 10px; vertical-align: 1px; white-space: nowrap;
  background: color-mix(in srgb, var(--tone) 10%, transparent); color: var(--tone); font-size: 12px; line-height: 20px; font-weight: 600;
}
.legend { display: flex; flex-wrap: wrap; gap: 2px 16px; padding: 0; font-size: 12px; color: var(--faint) }
.legend li { display: flex; gap: 5px; align-items: center }
.scroller { overflow-x: auto }
summary { cursor: pointer }
.fold > summary { font-size: 13px; color: var(--faint) }
table { width: 100%; border-collapse: collapse; font-size: 13px; overflow-wrap: break-word }
th, td { padding: 5px 16px 5px 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; font-weight: 400 }
thead th { font-size: 12px; font-weight: 600; color: var(--faint); white-space: nowrap }
tbody tr:last-child > * { border-bottom: 0 }
nav {
  position: sticky; top: 0; z-index: 2; display: flex; gap: 22px; margin: 10px -4px 6px; padding: 10px 4px;
  overflow-x: auto; background: var(--page); white-space: nowrap;
}
nav a[href] { color: var(--ink); font-size: 14px; font-weight: 500; text-decoration: none }
nav a:hover { color: var(--blue) }
`;

const OVERVIEW = `
.verdict { display: flex; flex-wrap: wrap; gap: 12px 40px; justify-content: space-between; align-items: end; margin-bottom: 18px }
.verdict > div { flex: 1 1 300px }
h1 { display: flex; gap: 12px; align-items: center; font-size: clamp(22px, 6vw, 29px); letter-spacing: -.02em }
h1 .sign { flex: none; width: 34px; border-radius: 50%; background: var(--tone); color: var(--panel); font-size: 18px; line-height: 34px }
.reason { margin: 4px 0 2px; font-size: 17px }
.verdict > .score { flex: 0 1 auto; text-align: right }
.figure { font-size: 46px; line-height: 1.1; font-weight: 700; letter-spacing: -.03em }
.figure small { display: inline; margin-left: 3px; font-size: 20px; font-weight: 500 }
.dimensions { display: grid; grid-template-columns: repeat(auto-fit, minmax(165px, 1fr)); gap: 10px; padding: 0; list-style: none }
.dimensions li { padding: 11px 13px; font-size: 13px }
.dimensions .title { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline }
.dimensions strong { display: flex; gap: 4px; font-size: 15px }
.dimensions .note { font-size: 12px; line-height: 1.35 }
.meter { display: block; width: 100%; margin: 6px 0 8px; border-radius: 3px; background: var(--line); fill: var(--tone) }
.overview { display: grid; gap: 10px; margin-top: 10px }
.headlines { padding: 0 }
.headlines li { display: flex; gap: 10px; padding: 7px 0; border-top: 1px solid var(--line); font-size: 14px }
.headlines .sign { flex: none }
.headlines a[href] { color: inherit; text-decoration: none }
.headlines a:hover { color: var(--blue); text-decoration: underline }
.map { display: block; height: auto; margin: 0 auto 10px }
.map.shrinks { max-width: max(100%, 320px) }
.map.large.shrinks { max-width: max(100%, 960px) }
.map text { fill: var(--ink); font: 13px var(--mono); text-anchor: middle; dominant-baseline: central }
.map a { text-decoration: none }
.map rect { fill: color-mix(in srgb, var(--tone) 9%, var(--panel)); stroke: var(--tone) }
.map .wire { fill: none; stroke: var(--tone); stroke-width: 1.2 }
.map .arrow { fill: var(--tone) }
.map .link text { fill: var(--tone); font-size: 11px }
.map .link rect { fill: var(--panel) }
.map .finding :is(.wire, rect) { stroke-width: 2.4 }
.map .weakness :is(.wire, rect) { stroke-width: 1.7 }
.map :is(.untested, .not_intercepted) :is(.wire, rect) { stroke-dasharray: 3 3 }
.map.large .passed :is(.wire, .arrow) { opacity: .55 }
.map .dim { opacity: .16 }
@media (min-width: 860px) { .overview:has(.map) { grid-template-columns: 1fr 1fr } }
`;

const CARDS = `
.card > summary { display: grid; grid-template-columns: 1fr auto; gap: 0 14px; padding: 12px clamp(10px, 2vw, 18px); border-radius: 10px }
.card > summary::after { content: "+" / ""; grid-area: 1 / 2; color: var(--faint); font-size: 20px; line-height: 22px }
.card[open] > summary::after { content: "−" / "" }
.card > summary .note { grid-column: 1; margin-top: 2px }
.card > div { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px; padding: 16px clamp(10px, 2vw, 18px); border-top: 1px solid var(--line) }
dl { display: grid; grid-template-columns: 90px minmax(0, 1fr); gap: 7px 12px; font-size: 14px }
dt { color: var(--faint) }
.files { display: flex; flex-wrap: wrap; gap: 0 16px; font-size: 13px }
.command { display: flex; gap: 8px; align-items: start }
.command pre { flex: 1; min-width: 0 }
button { flex: none; padding: 7px 12px; border: 1px solid var(--line); border-radius: 6px; background: var(--panel); color: inherit; font: inherit; font-size: 13px; cursor: pointer }
.grids { display: flex; flex-wrap: wrap; gap: 18px 36px; align-items: start }
.coverage { width: auto; border-collapse: separate; border-spacing: 2px }
.coverage :is(th, td) { padding: 0; border: 0; vertical-align: middle }
.coverage thead th { padding-bottom: 4px; text-align: center; vertical-align: bottom; font-weight: 500 }
.coverage thead span { writing-mode: vertical-rl; rotate: 180deg }
.coverage tbody th { position: sticky; left: 0; padding-right: 10px; background: var(--panel); font: 12px var(--mono); white-space: nowrap }
.coverage th a[href] { color: inherit; text-decoration: none }
.coverage tbody td { min-width: 33px; height: 33px; border-radius: 4px; text-align: center; line-height: 1.1; font-weight: 700; color: var(--tone) }
.coverage td[class] { background: color-mix(in srgb, var(--tone) 11%, var(--panel)) }
.coverage td.finding:has(a) { box-shadow: inset 0 0 0 2px var(--tone) }
.coverage td a[href] { display: grid; place-content: center; height: 33px; color: inherit; text-decoration: none }
.coverage small { color: inherit; font-size: 9px; font-weight: 400 }
.targets { padding-block: 4px }
.targets > .fold { margin: 0; padding: 7px 0 }
.targets > .fold + .fold { border-top: 1px solid var(--line) }
.targets > .fold > summary { display: list-item }
.targets summary code { color: var(--ink) }
.targets td:nth-child(-n + 3) { white-space: nowrap }
.tally { display: inline-flex; flex-wrap: wrap; gap: 0 14px; margin-left: 16px }
`;

const CHARTS = `
.shapes { position: absolute; width: 0; height: 0 }
#hatch rect { fill: color-mix(in srgb, var(--violet) 9%, transparent) }
#hatch path { stroke: color-mix(in srgb, var(--violet) 20%, transparent) }
.row { display: grid; grid-template-columns: 255px minmax(0, 1fr); gap: 0 46px; align-items: center; padding-right: 7px }
.row > svg, .trend svg { display: block; width: 100%; overflow: visible }
.row.slim > svg { min-height: 100% }
.row.plot, .row.plot + .slim { border-top: 1px solid var(--line) }
.row .name { font-size: 13px; line-height: 1.3 }
.row.slim .name { font-size: 12px; line-height: 1.1 }
.row.fault .name { color: var(--violet); font-weight: 600 }
.name :is(.failure, .recovery) { color: var(--tone) }
.name strong { font-weight: 600 }
:is(.chart, .trend) text { fill: var(--faint); font-size: 11px }
.chart text.title { fill: var(--ink); font-size: 12px; font-weight: 600 }
text.tick { text-anchor: end }
.chart text.tick { font-size: 10px }
.grid { stroke: var(--line); stroke-dasharray: 1 3 }
.upright { stroke: var(--tone); stroke-dasharray: 4 3 }
.upright.border { stroke: var(--line); stroke-dasharray: none }
.window { fill: url(#hatch) }
.bar { fill: var(--violet) }
.band { fill: color-mix(in srgb, var(--blue) 17%, transparent) }
.wait { stroke: var(--tone); stroke-width: 1.5; opacity: .6 }
use { fill: var(--tone) }
use:is(.no_answer, .failed, .failure, .recovery) { fill: none; stroke: var(--tone); stroke-width: 1.8; stroke-linecap: round }
use.not_yet { fill: none; stroke: var(--faint) }
use:is(.failure, .recovery) { stroke-width: 2.6 }
.chart figcaption { display: flex; flex-wrap: wrap; gap: 2px 24px; justify-content: space-between; margin: 10px 0 4px }
.chart figcaption .note { font-size: 12px }
.trend { padding-left: 20px }
.trend circle { fill: var(--blue); stroke: var(--blue); stroke-width: 1.5 }
.trend .hollow { fill: var(--panel) }
.trend .course { stroke: var(--blue); stroke-width: 2 }
.trend .threshold { stroke: var(--red); stroke-dasharray: 6 4 }
.trend text.last { fill: var(--ink); font-weight: 600; text-anchor: middle }
`;

const NARROW = `
@media (max-width: 700px) {
  .verdict > .score { text-align: left }
  dl { grid-template-columns: minmax(0, 1fr); gap: 0 }
  dd { margin-bottom: 9px }
  .row { grid-template-columns: minmax(0, 1fr) }
  .row > svg { width: calc(100% - 40px); margin-left: 40px }
  .row .name { display: flex; flex-wrap: wrap; gap: 0 10px; align-items: baseline; padding: 4px 0 2px }
  .coverage tbody th { min-width: 110px; white-space: normal }
}
`;

/** The page's one style sheet. Its security policy allows no other, and no `style` attribute. */
export const STYLE = PAGE + OVERVIEW + CARDS + CHARTS + NARROW;
