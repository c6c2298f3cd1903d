import { t as createLogUpdate } from "./log-update.js";
import { l as clip, m as withoutCommands, s as formatDuration, u as oneLine } from "./index.js";
import { hr as counted, pr as OUTCOME_WORDS, xr as replayPhrase } from "./commands.js";
// src/report/progress.ts
const PHASE_LINES = {
	start: "Building and starting the stack",
	watch: "Watching traffic with no fault",
	scenarios: "Running scenarios, one at a time",
	search: "Running trials",
	confirm: "Confirming failures on fresh stacks",
	clean: "Removing what we made"
};
function eventLine(event) {
	const line = describe(event);
	return line === void 0 ? void 0 : withoutCommands(line);
}
function describe(event) {
	switch (event.type) {
		case "secret":
		case "trial-started": return;
		case "phase": return PHASE_LINES[event.phase];
		case "note": return `Note: ${oneLine(event.text)}`;
		case "planned": return `Found ${counted(event.links.length, "link")}; planned ${counted(event.trials, "trial")} on ${counted(event.lanes, "lane")} with seed ${event.seed}. The ${event.essential.trials} essential ones take about ${formatDuration(event.essential.about_s)}`;
		case "trial-finished": return `  ${(event.outcome === "failed" ? "failed" : OUTCOME_WORDS[event.outcome]).padEnd(OUTCOME_WORDS.not_exercised.length)} ${oneLine(event.id)} (${formatDuration(event.duration_s)})`;
		case "confirm-started": return `Confirming: ${oneLine(event.title)}`;
		case "confirm-finished": return `${event.confirmed ? "Confirmed" : "Not confirmed"} (${replayPhrase(event)}): ${oneLine(event.title)}`;
	}
}
// src/cli/progress.ts
const REDRAW_MS = 200;
const MOST_RUNNING_SHOWN = 8;
var Progress = class {
	#stream;
	#live;
	#timer;
	#running = new Set();
	#planned = 0;
	#finished = 0;
	#failed = 0;
	constructor(stream) {
		this.#stream = stream;
		if (!stream.isTTY) return;
		this.#live = createLogUpdate(stream, { showCursor: true });
		this.#timer = setInterval(() => this.#draw(), REDRAW_MS);
	}
	show(event) {
		if (event.type === "planned") this.#planned = event.trials;
		if (event.type === "trial-started") this.#running.add(event.id);
		if (event.type === "confirm-started") this.#running.add(event.title);
		if (event.type === "confirm-finished") this.#running.delete(event.title);
		if (event.type === "trial-finished") {
			this.#running.delete(event.id);
			this.#finished += 1;
			this.#failed += Number(event.outcome === "failed");
		}
		const isRoutine = event.type === "confirm-started" || event.type === "trial-finished" && (event.outcome === "passed" || event.outcome === "not_exercised");
		const line = this.#live && isRoutine ? void 0 : eventLine(event);
		if (line === void 0) return;
		this.#live?.clear();
		this.#stream.write(`${line}\n`);
	}
	end() {
		clearInterval(this.#timer);
		this.#live?.clear();
	}
	#draw() {
		const counts = this.#planned > 0 ? `  ${this.#finished} of ${this.#planned} trials, ${this.#failed} failed` : "";
		const running = [...this.#running].slice(0, MOST_RUNNING_SHOWN).map((name) => clip(`  ${oneLine(name)}`, Math.max(20, this.#stream.columns - 1)));
		this.#live?.([`[${formatDuration(Math.round(performance.now() / 1e3))}]${counts}`, ...running].join("\n"));
	}
};
export { Progress };
