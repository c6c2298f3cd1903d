export const id = 620;
export const ids = [620];
export const modules = {

/***/ 1620:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Progress: () => (/* binding */ Progress)
});

// EXTERNAL MODULE: ./node_modules/log-update/index.js + 20 modules
var log_update = __webpack_require__(5809);
// EXTERNAL MODULE: ./src/model/duration.ts
var duration = __webpack_require__(7953);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(206);
// EXTERNAL MODULE: ./src/report/phrases.ts
var phrases = __webpack_require__(4792);
;// CONCATENATED MODULE: ./src/report/progress.ts



const PHASE_LINES = {
    start: "Building and starting the stack",
    watch: "Watching traffic with no fault",
    scenarios: "Running scenarios, one at a time",
    search: "Running trials",
    confirm: "Confirming failures on fresh stacks",
    clean: "Removing what we made",
};
/** One line of the live log, safe to print, or undefined if the event has none. */
function eventLine(event) {
    const line = describe(event);
    return line === undefined ? undefined : (0,plain/* withoutCommands */.Df)(line);
}
function describe(event) {
    switch (event.type) {
        case "secret":
        case "trial-started":
            return undefined;
        case "phase":
            return PHASE_LINES[event.phase];
        case "note":
            return `Note: ${(0,plain/* oneLine */.TN)(event.text)}`;
        case "planned":
            return `Found ${(0,phrases/* counted */.hS)(event.links.length, "link")}; planned ${(0,phrases/* counted */.hS)(event.trials, "trial")} on ${(0,phrases/* counted */.hS)(event.lanes, "lane")} with seed ${event.seed}`;
        case "trial-finished": {
            const outcome = event.outcome === "failed" ? "failed" : phrases/* OUTCOME_WORDS */.nx[event.outcome];
            return `  ${outcome.padEnd(phrases/* OUTCOME_WORDS */.nx.not_exercised.length)} ${(0,plain/* oneLine */.TN)(event.id)} (${(0,duration/* formatDuration */.a3)(event.duration_s)})`;
        }
        case "confirm-started":
            return `Confirming: ${(0,plain/* oneLine */.TN)(event.title)}`;
        case "confirm-finished":
            return `${event.confirmed ? "Confirmed" : "Not confirmed"} (${(0,phrases/* replayPhrase */.vy)(event)}): ${(0,plain/* oneLine */.TN)(event.title)}`;
    }
}

;// CONCATENATED MODULE: ./src/cli/progress.ts




const REDRAW_MS = 200;
const MOST_RUNNING_SHOWN = 8;
/** In a log, a line for each event. On a terminal, lines for what matters, above a live view of the lanes. */
class Progress {
    #stream;
    #live;
    #timer;
    #running = new Set();
    #planned = 0;
    #finished = 0;
    #failed = 0;
    constructor(stream) {
        this.#stream = stream;
        if (!stream.isTTY)
            return;
        this.#live = (0,log_update/* createLogUpdate */.SY)(stream, { showCursor: true });
        this.#timer = setInterval(() => this.#draw(), REDRAW_MS);
    }
    show(event) {
        if (event.type === "planned")
            this.#planned = event.trials;
        if (event.type === "trial-started")
            this.#running.add(event.id);
        if (event.type === "confirm-started")
            this.#running.add(event.title);
        if (event.type === "confirm-finished")
            this.#running.delete(event.title);
        if (event.type === "trial-finished") {
            this.#running.delete(event.id);
            this.#finished += 1;
            this.#failed += Number(event.outcome === "failed");
        }
        const isRoutine = event.type === "confirm-started" ||
            (event.type === "trial-finished" && (event.outcome === "passed" || event.outcome === "not_exercised"));
        const line = this.#live && isRoutine ? undefined : eventLine(event);
        if (line === undefined)
            return;
        this.#live?.clear();
        this.#stream.write(`${line}\n`);
    }
    end() {
        clearInterval(this.#timer);
        this.#live?.clear();
    }
    #draw() {
        const counts = this.#planned > 0 ? `  ${this.#finished} of ${this.#planned} trials, ${this.#failed} failed` : "";
        const running = [...this.#running]
            .slice(0, MOST_RUNNING_SHOWN)
            .map((name) => (0,plain/* clip */.$Q)(`  ${(0,plain/* oneLine */.TN)(name)}`, Math.max(20, this.#stream.columns - 1)));
        this.#live?.([`[${(0,duration/* formatDuration */.a3)(Math.round(performance.now() / 1000))}]${counts}`, ...running].join("\n"));
    }
}


/***/ })

};
