import { basename, relative } from "node:path";
import { C as __exportAll, _ as visibleText, a as DIMENSIONS, d as formatDuration, g as plainText, h as pasteable, m as oneLine, p as clip, r as newRunId, s as TRIAL_OUTCOMES, v as withoutCommands, x as messageOf, y as StackError } from "./index.js";
import { styleText } from "node:util";
// src/report/replay.ts
const HEADINGS = {
	reproduced: "Reproduced",
	different: "A different failure",
	clean: "No failure",
	could_not_run: "Could not run"
};
function replayText({ attempts, replay, status, failure: stored, failure_signature: expected }) {
	const blocks = [...new Map(attempts.map((attempt) => [attempt.signature, attempt])).values()].map(({ outcome, signature, failure, logs }) => {
		const count = attempts.filter((attempt) => attempt.signature === signature).length;
		const heading = `${HEADINGS[outcome]}, in ${count} of ${attempts.length}`;
		if (!failure) return `${heading}.`;
		const logLines = logs.flatMap(({ service, lines }) => lines.map((line) => `${service} | ${line}`));
		return [`${heading}: ${failure.message} (${failure.kind}, action ${failure.action_index})`, ...[...failure.evidence, ...logLines].map((line) => `  ${line}`)].join("\n");
	});
	const count = expected ? `attempted ${replay.attempted} / reproduced ${replay.reproduced} of signature ${expected}` : "The trace holds no failure to reproduce.";
	return plainText([
		...blocks,
		count,
		...status === "error" ? ["Not every attempt could run, so the stack has not passed."] : [],
		...status === "different" && stored ? [`It is not fixed: the stack now fails in another way than in the trace, where ${stored.message} (action ${stored.action_index}).`] : []
	].join("\n\n"));
}
// src/model/target.ts
const LINK_NAME = /^(\S+) -> (\S+):(\d+)(\/udp)?$/;
function linkName({ from, to, port, protocol }) {
	return `${from} -> ${to}:${port}${protocol === "udp" ? "/udp" : ""}`;
}
function linkEnds(target) {
	const match = LINK_NAME.exec(target);
	return match ? {
		from: match[1],
		to: match[2],
		port: Number(match[3]),
		protocol: match[4] ? "udp" : "tcp"
	} : void 0;
}
function serviceHit(target) {
	return linkEnds(target)?.to ?? target;
}
function disturbs(target, link) {
	const ends = linkEnds(link);
	return link === target || ends?.from === target || ends?.to === target;
}
function namesTarget(pattern, target) {
	const wanted = pattern.replace(/\s*->\s*/, " -> ");
	return target === wanted || target.startsWith(`${wanted}:`) || serviceHit(target) === wanted;
}
const LABEL_COLUMNS = 10;
const INDENT = "  ";
function hanging(lead, text) {
	const lines = [];
	for (const word of text.split(" ")) {
		const line = lines.at(-1);
		if (line !== void 0 && lead.length + line.length + 1 + word.length <= 100) lines[lines.length - 1] = `${line} ${word}`;
		else lines.push(word);
	}
	return lines.map((line, index) => (index === 0 ? lead : " ".repeat(lead.length)) + line);
}
function factLines(facts) {
	return facts.flatMap(({ label, lines, form }) => lines.flatMap((line, index) => {
		const lead = INDENT + (index === 0 ? label : "").padEnd(LABEL_COLUMNS);
		return form === "prose" ? hanging(lead, line) : [lead + line];
	}));
}
// src/report/phrases.ts
const DIMENSION_MEANINGS = {
	recovers: "everything works again after the heal",
	keeps_data: "writes read back, and checks hold",
	contains: "the rest of the stack keeps working",
	fails_fast: "every request gets an answer in time",
	stays_calm: "retries and connections stay bounded"
};
const OUTCOME_WORDS = {
	finding: "FINDING",
	same_bug: "same bug",
	weakness: "weakness",
	unconfirmed: "unconfirmed",
	accepted: "accepted",
	passed: "ok",
	not_exercised: "not exercised",
	not_run: "not run"
};
function counted(count, one, many = `${one}s`) {
	return `${count} ${count === 1 ? one : many}`;
}
function replayPhrase({ attempted, reproduced }) {
	return attempted === 0 ? "not replayed" : `reproduced in ${reproduced} of ${counted(attempted, "replay")}`;
}
function dimensionPercent({ score }) {
	return score === null ? "untested" : `${Math.floor(score * 100 + 1e-9)}%`;
}
function dimensionTally({ score, held, exercised, findings }) {
	if (score === null) return "";
	return `${held} of ${counted(exercised, "target")} held${findings === 0 ? "" : `, ${counted(findings, "finding")}`}`;
}
function scorePhrase(result) {
	return `${scoreFigure(result)}; ${reachPhrase(result)}`;
}
function scoreFigure(result) {
	const caveat = partialPhrase(result);
	return `${result.score === null ? "no score" : `score ${result.score}/5`}${caveat ? ` (${caveat})` : ""}`;
}
function partialPhrase({ partial }) {
	return partial ? `the essential trials need a max-time of about ${formatDuration(partial.needs_s)}` : void 0;
}
function reachPhrase({ reach }) {
	const { services, services_reached, writes_read_back, checks_run } = reach;
	return [
		services === 0 ? "no service was reached" : `reached ${services_reached} of ${counted(services, "service")}`,
		writes_read_back === 0 ? "no write was read back" : `${counted(writes_read_back, "write")} read back`,
		...checks_run === 0 ? [] : [`${counted(checks_run, "check")} run`]
	].join("; ");
}
function effortPhrase({ trials, faults_injected, duration_s, seed }) {
	const idle = trials.not_exercised === 0 ? "" : ` (${trials.not_exercised} not exercised)`;
	return `${`${trials.run} of ${counted(trials.planned, "trial")} run${idle}`}, ${counted(faults_injected, "fault")} injected, ${formatDuration(duration_s)}, seed ${seed}`;
}
function capitalised(phrase) {
	return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}
// src/report/coverage.ts
const COVERAGE_KEY = "A cell shows its gravest outcome; 2/5 means in 2 of its 5 trials.";
function rowName({ target }) {
	return oneLine(target) || "several targets";
}
function coverageTables(trials) {
	const byTarget = new Map();
	for (const trial of trials.filter(({ tier }) => tier !== "scenario")) {
		const target = rowName(trial);
		const fault = oneLine(trial.fault) || trial.tier;
		const byFault = byTarget.get(target) ?? new Map();
		const alike = byFault.get(fault) ?? [];
		alike.push(trial);
		byTarget.set(target, byFault.set(fault, alike));
	}
	const families = [];
	for (const [target, byFault] of byTarget) {
		const faults = [...byFault.keys()];
		let family = families.find((known) => faults.some((fault) => known.faults.has(fault)));
		if (!family) families.push(family = {
			faults: new Set(),
			targets: []
		});
		for (const fault of faults) family.faults.add(fault);
		family.targets.push(target);
	}
	return families.map(({ faults, targets }) => ({
		faults: [...faults],
		rows: targets.map((target) => ({
			target,
			cells: [...faults].map((fault) => cellOf(byTarget.get(target)?.get(fault) ?? []))
		}))
	}));
}
function cellOf(trials) {
	const outcome = TRIAL_OUTCOMES.find((candidate) => trials.some((trial) => trial.outcome === candidate));
	if (!outcome) return void 0;
	const gravest = trials.filter((trial) => trial.outcome === outcome);
	const share = trials.length === 1 ? "" : `${gravest.length}/${trials.length}`;
	return {
		outcome,
		text: `${OUTCOME_WORDS[outcome]} ${share}`.trimEnd(),
		share,
		fingerprints: gravest[0].fingerprints
	};
}
// src/report/facts.ts
const FINDING_LOG_LINES = 12;
const ERROR_LOG_LINES = 30;
const MOST_LOG_LINE_CHARS = 300;
function findingFacts(finding) {
	return present([
		prose("Cause", [finding.cause]),
		alsoOn(finding),
		prose("Observed", finding.evidence),
		prose("Repeats", [capitalised(replayPhrase(finding.replay))]),
		"why" in finding ? prose("Why", [finding.explanation]) : prose("Advice", [finding.advice]),
		...logFacts(finding.logs, FINDING_LOG_LINES),
		prose("Id", [`fingerprint ${finding.fingerprint}, signature ${finding.signature.slice(0, 12)}`]),
		{
			label: "Replay",
			lines: [pasteable(finding.replay_command)],
			form: "command"
		}
	]);
}
function weaknessFacts(weakness) {
	return present([
		prose("Target", [weakness.target]),
		alsoOn(weakness),
		prose("Observed", weakness.evidence),
		prose("Advice", [weakness.advice]),
		prose("Score", [weakness.scored ? `Lowers ${weakness.dimension}` : "Not scored: no core trial showed it"]),
		prose("Id", [`fingerprint ${weakness.fingerprint}`])
	]);
}
function errorFacts(error) {
	return present([prose("Observed", error.evidence), ...logFacts(error.logs, ERROR_LOG_LINES)]);
}
function prose(label, texts) {
	return {
		label,
		lines: texts.flatMap(linesOf),
		form: "prose"
	};
}
function alsoOn({ target, targets }) {
	return prose("Also on", [targets.filter((other) => other !== target).join(", ")]);
}
function logFacts(logs, mostLines) {
	return logs.map(({ service, lines }) => ({
		label: "Log",
		lines: runsOf(lines.flatMap(linesOf)).slice(-mostLines).map(({ line, times }) => clip(`${oneLine(service)} | ${line}`, MOST_LOG_LINE_CHARS) + (times > 1 ? ` (${times} times)` : "")),
		form: "log"
	}));
}
function runsOf(lines) {
	const runs = [];
	for (const line of lines) {
		const run = runs.at(-1);
		if (run?.line === line) run.times++;
		else runs.push({
			line,
			times: 1
		});
	}
	return runs;
}
function linesOf(text) {
	return visibleText(text).split("\n").map((line) => line.trimEnd()).filter((line) => line !== "");
}
function present(facts) {
	return facts.filter(({ lines }) => lines.some((line) => line !== ""));
}
// src/report/history.ts
const STANDING_WORDS = {
	new: "new",
	known: "known",
	unreached: "not compared"
};
const STANDING_MEANINGS = {
	new: "the base does not have it",
	known: "the base has it too",
	unreached: "the base has no result for a trial that shows it, so it may be older than this change"
};
function commitPhrase({ sha, dirty }) {
	return `${sha.slice(0, 7)}${dirty ? " with uncommitted changes" : ""}`;
}
function timePhrase(instant) {
	return `${instant.slice(0, 10)} ${instant.slice(11, 16)} UTC`;
}
function changePhrase({ history }) {
	const change = history?.score_change ?? null;
	if (change === null) return void 0;
	return change === 0 ? "the same score as the base" : `${change > 0 ? "up" : "down"} ${Math.abs(change)} from the base's ${history.base.score}`;
}
function trendPhrase({ direction, runs }) {
	return direction ? `${direction} over ${runs} runs` : `too few runs to tell (${runs})`;
}
function historyLines({ history }) {
	if (!history) return [];
	if (!history.base) return [`${history.why_no_base} With no base, every finding is new.`, ...history.notes];
	return [
		baseSentence(history.base, history),
		`Score trend: ${trendPhrase(history.score_trend)}.`,
		...history.accuracy.estimates > 0 ? [`${capitalised(accuracyPhrase(history.accuracy))}, over all runs.`] : [],
		...history.scenarios.flatMap(scenarioSentence),
		...history.notes
	];
}
function baseSentence({ started_at, commit, score, is_whole }, { score_change }) {
	const caveat = score_change !== null ? "" : ` ${is_whole ? "This run's" : "Its"} score is not whole, so no change is given.`;
	return `The base is the run of ${timePhrase(started_at)}${commit ? ` at ${commitPhrase(commit)}` : ""}, which scored ${score}.${caveat}`;
}
function accuracyPhrase({ estimates, right }) {
	return `${right} of ${counted(estimates, "estimate")} held`;
}
function scenarioSentence({ name, recoveries, recovery_trend, accuracy, recovery_error_s }) {
	const last = recoveries.at(-1);
	const parts = [
		...last ? [`last recovered in ${formatDuration(last.recovery_s)}`, `trend: ${trendPhrase(recovery_trend)}`] : [],
		...accuracy.estimates > 0 ? [accuracyPhrase(accuracy)] : [],
		...recovery_error_s ? [`recovery is usually ${formatDuration(Math.abs(recovery_error_s))} ${recovery_error_s > 0 ? "slower" : "faster"} than estimated`] : []
	];
	return parts.length > 0 ? [`"${name}": ${parts.join("; ")}.`] : [];
}
// src/report/load-lines.ts
function loadLines({ tool, whole, phases, thresholds, problem }) {
	return [
		`${tool}: ${figuresPhrase(whole)}`,
		...phases.map((figures) => `${figures.phase}: ${figuresPhrase(figures)}`),
		...thresholds.map(({ rule, met, found }) => `${rule}: ${met ? "met" : "missed"}${found ? ` (${found})` : ""}`),
		...problem ? [problem] : []
	];
}
function figuresPhrase({ requests, errors, dropped, rate, p50_ms, p95_ms, p99_ms }) {
	return [`${counted(requests, "request")} at ${rate}/s, ${counted(errors, "error")}${dropped > 0 ? `, ${dropped} dropped` : ""}`, Object.entries({
		p50: p50_ms,
		p95: p95_ms,
		p99: p99_ms
	}).filter(([, ms]) => ms !== null).map(([name, ms]) => `${name} ${ms} ms`).join(", ")].filter(Boolean).join("; ");
}
// src/report/scenario-marks.ts
const SCENARIO_MARKS = {
	failed: "finding",
	unconfirmed: "unconfirmed",
	aborted: "unconfirmed",
	accepted: "accepted",
	passed: "passed",
	not_exercised: "untested",
	not_run: "untested"
};
function scenarioWord(outcome) {
	return outcome.replace("_", " ");
}
function scenarioTally(scenarios) {
	const parts = [...Map.groupBy(scenarios, ({ outcome }) => outcome)].map(([outcome, alike]) => `${alike.length} ${scenarioWord(outcome)}`);
	return `${counted(scenarios.length, "scenario")}: ${parts.join(", ")}`;
}
function recoveryPhrase({ observed, probes }) {
	if (observed && observed.recovery_s !== null) return formatDuration(observed.recovery_s);
	return probes.some(({ post }) => post?.recovery_s === null) ? "never" : "";
}
function estimateTally({ estimate }) {
	const parts = estimate?.parts ?? [];
	return parts.length === 0 ? "" : `${parts.filter(({ met }) => met).length} of ${parts.length} right`;
}
// src/report/scenario-facts.ts
const MOST_LINES = 20;
function scenarioFacts(scenario) {
	const { reason, expectations, probes, activities, estimate, load } = scenario;
	return [
		["Why", [reason]],
		["Expected", expectations.map(({ claim, phase, sent, broken, slowest_s }) => `${claim}, in ${phase}: held ${sent - broken} of ${counted(sent, "time")}, slowest ${milliseconds(1e3 * slowest_s)}`)],
		["Probes", probes.map(probeLine)],
		["Load", load ? loadLines(load) : []],
		["Post", postLines(scenario)],
		["Estimate", estimate && estimate.parts.length > 0 ? [`${estimateTally(scenario)}: ${partsPhrase(estimate)}`] : []],
		["Failed", activities.filter(({ passed }) => !passed).map(activityLine)]
	].filter(([, lines]) => lines.length > 0).map(([label, lines]) => ({
		label,
		lines: shortened(lines).map(oneLine),
		form: "prose"
	}));
}
function probeLine({ name, baseline, during }) {
	const usual = baseline.band ? `usually ${milliseconds(baseline.p50_ms)} (band up to ${milliseconds(baseline.band.upper_ms)})` : `no band, since ${baseline.problem}`;
	if (during.samples === 0) return `${name}: ${usual}`;
	const verdict = during.deviated === null ? "no test could tell" : during.deviated ? "deviated" : "no deviation";
	return `${name}: ${usual}; during, ${during.p50_ms === null ? "" : `${milliseconds(during.p50_ms)}, `}${counted(during.errors, "error")} in ${counted(during.samples, "sample")}: ${verdict}`;
}
function postLines(scenario) {
	const { observed } = scenario;
	if (!observed) return [];
	const { recovery_s: recoveryS, residual_degradation: residual } = observed;
	return [[
		recoveryS === null ? recoveryPhrase(scenario) && "never recovered" : `recovered in ${formatDuration(recoveryS)}`,
		residual === null ? "" : `median latency ${residual < 0 ? "" : "+"}${Math.round(100 * residual)}% on the baseline`,
		`data ${observed.data_integrity}`
	].filter(Boolean).join("; ")];
}
function partsPhrase({ parts }) {
	return parts.map(({ what, expected, observed, met }) => `${what.replace("_", " ")} ${observed}${met ? "" : `, not ${expected}`}`).join("; ");
}
function activityLine({ name, part, error }) {
	return `${name} (${part}): ${error}`;
}
function milliseconds(ms) {
	return `${Number(ms?.toFixed(ms < 10 ? 1 : 0))} ms`;
}
function shortened(lines) {
	return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), `and ${lines.length - MOST_LINES} more`] : lines;
}
// src/model/history.ts
function standingOf(history, { fingerprint }) {
	return history?.standings[fingerprint] ?? "new";
}
// src/report/standings.ts
const READING_ORDER = [
	"new",
	"unreached",
	"known"
];
function newFirst({ findings, history }) {
	return READING_ORDER.flatMap((standing) => findings.filter((finding) => standingOf(history, finding) === standing));
}
function standingLabel({ history }, finding) {
	return history ? capitalised(STANDING_WORDS[standingOf(history, finding)]) : void 0;
}
function standingFacts({ history }, finding) {
	if (!history?.base) return [];
	const standing = standingOf(history, finding);
	return [{
		label: "History",
		lines: [`${capitalised(STANDING_WORDS[standing])}: ${STANDING_MEANINGS[standing]}`],
		form: "prose"
	}];
}
// src/report/text.ts
const STATUS_STYLES = {
	passed: "green",
	failed: "red",
	inconclusive: "yellow"
};
const OUTCOME_STYLES = {
	finding: "red",
	same_bug: "red",
	weakness: "yellow",
	unconfirmed: "yellow",
	accepted: "dim",
	passed: "green",
	not_exercised: "dim",
	not_run: "dim"
};
const SCENARIO_STYLES = {
	...OUTCOME_STYLES,
	failed: "red",
	aborted: "yellow"
};
const MOST_TARGET_CHARS = 44;
const MOST_FAULT_CHARS = 28;
const GAP = "  ";
function resultText(result, options) {
	const paint = (style, text) => options.color ? styleText(style, text, { validateStream: false }) : text;
	const block = (style, tag, title, facts) => [...tagged(paint, style, tag, title), ...factLines(facts)];
	const list = (heading, items) => items.length === 0 ? [] : [paint("bold", heading), ...items.flatMap((item) => hanging("  - ", oneLine(item)))];
	const text = [
		...result.scenarios.filter(({ outcome }) => outcome !== "not_run").map((scenario) => block(SCENARIO_STYLES[scenario.outcome], "SCENARIO", `${oneLine(scenario.name)}: ${scenarioWord(scenario.outcome)}`, scenarioFacts(scenario))),
		...result.findings.map((finding) => block("red", "FINDING", finding.title, [...standingFacts(result, finding), ...findingFacts(finding)])),
		...result.weaknesses.map((weakness) => block("yellow", "WEAKNESS", weakness.title, weaknessFacts(weakness))),
		...result.unconfirmed.map((failure) => block("yellow", "UNCONFIRMED", failure.title, findingFacts(failure))),
		list("Accepted", result.accepted.map(({ fingerprint, title, reason }) => `${fingerprint} ${title ?? "Not seen in this run"} (${reason})`)),
		list("Fixed since the base", formerly(result.history?.fixed)),
		list("In the base, and not shown to be fixed: their trials did not all run and pass here", formerly(result.history?.not_retested)),
		...coverage(result, paint),
		dimensions(result, paint),
		list("Links not intercepted, so never faulted", result.links.filter((link) => !link.intercepted).map(linkName)),
		list("Outside hosts refused (allow_hosts lets them through)", result.refused_hosts),
		list("History", historyLines(result)),
		list("Notes", result.notes),
		result.error ? block("red", "ERROR", result.error.message, errorFacts(result.error)) : [],
		verdict(result, paint)
	].filter((lines) => lines.length > 0).map((lines) => lines.join("\n")).join("\n\n");
	return `${withoutCommands(text)}\n`;
}
function formerly(findings = []) {
	return findings.map(({ fingerprint, title }) => `${fingerprint} ${title}`);
}
function tagged(paint, style, tag, text) {
	const lines = visibleText(text).trim().split("\n").flatMap((line) => hanging(" ".repeat(tag.length) + GAP, line));
	return lines.with(0, paint(style, tag) + lines[0].slice(tag.length));
}
function coverage({ trial_reports }, paint) {
	return coverageTables(trial_reports).flatMap((table) => coverageGrids(table, paint)).map((grid, index) => index === 0 ? [paint("bold", "Coverage") + GAP + paint("dim", COVERAGE_KEY), ...grid] : grid);
}
function coverageGrids({ faults, rows }, paint) {
	const targetWidth = Math.min(MOST_TARGET_CHARS, Math.max(...rows.map(({ target }) => target.length)));
	const pages = [];
	let room = 0;
	for (const [index, fault] of faults.entries()) {
		const heading = clip(fault, MOST_FAULT_CHARS);
		const width = Math.max(heading.length, ...rows.map(({ cells }) => cells[index]?.text.length ?? 0));
		if (room < 2 + width) {
			pages.push([]);
			room = 98 - targetWidth;
		}
		pages.at(-1).push({
			index,
			heading,
			width
		});
		room -= 2 + width;
	}
	const line = (target, cells) => [
		"",
		clip(target, MOST_TARGET_CHARS).padEnd(targetWidth),
		...cells
	].join(GAP).trimEnd();
	return pages.map((columns) => [line("", columns.map(({ heading, width }) => heading.padEnd(width))), ...rows.filter(({ cells }) => columns.some(({ index }) => cells[index])).map(({ target, cells }) => line(target, columns.map(({ index, width }) => {
		const cell = cells[index];
		return cell ? paint(OUTCOME_STYLES[cell.outcome], cell.text) + " ".repeat(width - cell.text.length) : " ".repeat(width);
	})))]);
}
function dimensions(result, paint) {
	if (result.trials.run === 0) return [];
	const tallyWidth = Math.max(...DIMENSIONS.map((name) => dimensionTally(result.dimensions[name]).length));
	const rows = DIMENSIONS.map((name) => {
		const dimension = result.dimensions[name];
		const percent = paint(dimension.score === null ? "dim" : dimension.score === 1 ? "green" : dimension.findings > 0 ? "red" : "yellow", dimensionPercent(dimension).padStart(8));
		return [
			"",
			name.padEnd(10),
			percent,
			dimensionTally(dimension).padEnd(tallyWidth),
			paint("dim", DIMENSION_MEANINGS[name])
		].join(GAP);
	});
	return [paint("bold", "Dimensions"), ...rows];
}
function verdict(result, paint) {
	const change = changePhrase(result);
	const lines = [
		oneLine(result.reason),
		...result.scenarios.length > 0 ? [scenarioTally(result.scenarios)] : [],
		capitalised(effortPhrase(result)),
		capitalised(scorePhrase(result)) + (change ? `; ${change}` : "")
	];
	return tagged(paint, STATUS_STYLES[result.status], result.status.toUpperCase(), lines.join("\n"));
}
// src/model/failure.ts
const FAILURE_KINDS = [
	"compose_command",
	"readiness_timeout",
	"request_error",
	"unexpected_status",
	"invalid_json",
	"unexpected_json",
	"capture_error",
	"template_error",
	"scenario_state",
	"trace_format",
	"unexpected_body",
	"unexpected_header",
	"unexpected_exit",
	"unexpected_stdout",
	"service_down",
	"link_idle",
	"no_traffic",
	"broken_expectation",
	"scenario_aborted"
];
const USAGE_KINDS = [
	"template_error",
	"scenario_state",
	"trace_format"
];
const EXCUSES = [
	"outside_host_refused",
	"rate_limited",
	"write_in_doubt"
];
const DENIED_STATUSES = [
	301,
	302,
	303,
	307,
	401,
	403,
	419
];
function wrongStatusOf({ kind, message }) {
	return kind === "unexpected_status" ? Number(/got (\d{3})$/.exec(message)?.[1] ?? 0) : 0;
}
function isDenial(miss) {
	return DENIED_STATUSES.includes(wrongStatusOf(miss));
}
// src/model/scenario.ts
const OBSERVED_OUTCOMES = [
	"unaffected",
	"recovered",
	"deviated"
];
const DEGRADATIONS = [
	"none",
	"minor",
	"moderate",
	"severe"
];
const CONFIDENCES = [
	"low",
	"medium",
	"high"
];
const BASELINE_METHODS = [
	"mean_stddev",
	"percentile",
	"iqr",
	"static"
];
const ROLLBACK_STRATEGIES = [
	"always",
	"on-deviation",
	"never",
	"unless-aborted"
];
const HYPOTHESIS_TIMES = [
	"before",
	"during",
	"after"
];
const CONTROL_SCOPES = [
	"experiment",
	"hypothesis",
	"baseline",
	"method",
	"phase",
	"activity",
	"post",
	"rollback"
];
function isPhase(step) {
	return "targets" in step;
}
function hasFaults({ method }) {
	return method.some((step) => isPhase(step) && step.targets.length > 0);
}
function scenarioTarget(name) {
	return `scenario "${name}"`;
}
function scenarioTrialId(name) {
	return `scenario / ${name}`;
}
// src/model/fault-action.ts
function faultName(fault) {
	return fault.name === "link" ? fault.params.fault.type : fault.name;
}
function faultTarget({ params }) {
	return "service" in params ? params.service : "link" in params ? params.link : void 0;
}
function serviceDowned(fault) {
	if (fault.name === "kill-caller" || fault.name === "pause-caller") return linkEnds(fault.params.link)?.from;
	if (fault.name === "kill-callee") return linkEnds(fault.params.link)?.to;
	return "service" in fault.params ? fault.params.service : void 0;
}
function scenarioIn(actions) {
	return actions.findLast(({ kind }) => kind === "scenario")?.name;
}
function firstHit(actions) {
	const scenario = scenarioIn(actions);
	if (scenario !== void 0) return scenarioTarget(scenario);
	return distinctFaults(actions).flatMap((fault) => serviceDowned(fault) ?? faultTarget(fault) ?? [])[0] ?? "";
}
function faultKey(fault) {
	return JSON.stringify([fault.name, fault.params]);
}
function distinctFaults(actions) {
	const faults = actions.filter((action) => action.kind === "fault");
	return [...new Map(faults.map((fault) => [faultKey(fault), fault])).values()];
}
function targetsOf(actions) {
	return [...new Set(distinctFaults(actions).flatMap((fault) => faultTarget(fault) ?? []))];
}
function blamedTargets(actions) {
	return scenarioIn(actions) === void 0 ? targetsOf(actions) : [firstHit(actions)];
}
// src/run/halt.ts
const LOG_LINES = 1e3;
const MOST_SERVICES_LOGGED = 6;
var Halt = class extends Error {
	detail;
	constructor(detail) {
		super(detail.message);
		this.detail = detail;
	}
};
function isOurFailure({ kind }) {
	return kind === "compose_command" || kind === "scenario_aborted" || USAGE_KINDS.includes(kind);
}
async function haltOf(executor) {
	const failure = executor.failure;
	const { kind, evidence, action_index: index } = failure;
	const isRequest = executor.records[index]?.kind === "request" || failure.action_name === "calibrate" || failure.action_name === "recover";
	return new Halt({
		kind,
		message: `${isOurFailure(failure) ? "" : isRequest && kind !== "service_down" ? `"${failure.victim}" fails with no fault: ` : "The stack did not start: "}${failure.message.replace(/\.?$/, ".")}`,
		evidence: [...evidence, ...executor.scene?.stack.startHints ?? []],
		logs: [...executor.errorLogs, ...await logsOf(executor)]
	});
}
async function logsOf({ scene, failure, records }) {
	if (!scene || !failure) return [];
	const { stack } = scene;
	const named = [failure.victim, linkEnds(failure.victim)?.from ?? ""].filter((name) => stack.containers.of(name).length > 0);
	if (failure.kind === "service_down") return Promise.all(named.map((service) => stack.log(service, LOG_LINES)));
	const unhealthy = stack.containers.all.filter(({ now }) => now.State.Health?.Status === "unhealthy" || now.State.Restarting).map(({ service }) => service);
	const hit = firstHit(records.filter(({ kind, trial }) => kind === "fault" && trial !== void 0 && trial === records[failure.action_index]?.trial));
	const links = Object.keys(records[failure.action_index]?.result.links ?? {}).flatMap((link) => linkEnds(link) ?? []);
	const callers = hit ? [linkEnds(hit)?.from ?? [], links.filter(({ to }) => to === serviceHit(hit)).map(({ from }) => from)].flat() : [];
	const suspects = [...new Set([
		...named,
		...unhealthy,
		...callers,
		...hit ? [serviceHit(hit)] : []
	])].filter((name) => stack.containers.of(name).length > 0);
	const others = [...new Set([...stack.edge.connections()].filter(([, count]) => count > 0).map(([service]) => service).concat(stack.services))];
	return Promise.all((suspects.length > 0 ? suspects : others).slice(0, MOST_SERVICES_LOGGED).map((service) => stack.log(service, LOG_LINES)));
}
// src/run/stop.ts
const SIGNALS = [
	"SIGINT",
	"SIGTERM",
	"SIGHUP"
];
var Uncaught = class extends Error {};
function stopSignal() {
	const stop = new AbortController();
	const onSignal = () => stop.abort(new Error("Cancelled."));
	const onUncaught = (cause) => stop.abort(new Uncaught(internal(cause).message, { cause }));
	for (const name of SIGNALS) process.on(name, onSignal);
	process.on("uncaughtException", onUncaught);
	return {
		signal: stop.signal,
		release: () => {
			for (const name of SIGNALS) process.off(name, onSignal);
			process.off("uncaughtException", onUncaught);
		}
	};
}
function errorOf(thrown, signal) {
	const cause = signal.aborted ? signal.reason : thrown;
	if (cause instanceof Halt) return cause.detail;
	if (cause instanceof StackError) return {
		kind: "compose_command",
		message: cause.message,
		evidence: [],
		logs: cause.logs
	};
	if (cause instanceof Uncaught) return internal(cause.cause);
	return signal.aborted ? cancelled("The run was cancelled.") : internal(cause);
}
function cancelled(message) {
	return {
		kind: "cancelled",
		message,
		evidence: [],
		logs: []
	};
}
function internal(cause) {
	return {
		kind: "internal",
		message: `chaos-action itself failed: ${messageOf(cause)}`,
		evidence: cause instanceof Error ? cause.stack?.split("\n").slice(1, 4) ?? [] : [],
		logs: []
	};
}
// src/cli/commands.ts
var commands_exports = __exportAll({
	cleanCommand: () => cleanCommand,
	initCommand: () => initCommand,
	replayCommand: () => replayCommand,
	reportCommand: () => reportCommand,
	runCommand: () => runCommand,
	validateCommand: () => validateCommand
});
async function runCommand({ file, maxTime, json, ...options }) {
	const { runChaos } = await import("./run.js");
	return printResult(await inTerminal((surroundings) => runChaos({
		...options,
		composeFiles: file,
		maxTimeS: maxTime
	}, surroundings)), json);
}
async function reportCommand(dirs, { json, ...options }) {
	const { reportResults } = await import("./report.js");
	return printResult(await reportResults({
		...options,
		dirs
	}, {
		cwd: process.cwd(),
		command: commandAsCalled()
	}), json);
}
async function replayCommand(trace, { config, file, attempts, json }) {
	const { replayTrace } = await import("./replay.js");
	const result = await inTerminal((surroundings) => replayTrace(trace, {
		config,
		composeFiles: file,
		attempts
	}, surroundings));
	print(json ? asJson(result) : replayText(result));
	return result.exit_code;
}
async function validateCommand({ config, file }) {
	const { validate } = await import("./validate.js");
	print(plainText((await validate({
		config,
		composeFiles: file
	}, {
		cwd: process.cwd(),
		env: process.env
	})).join("\n")));
}
async function initCommand({ file, profile }) {
	const { init } = await import("./init.js");
	const lines = await init({
		composeFiles: file,
		profiles: profile
	}, {
		cwd: process.cwd(),
		env: process.env
	});
	print(plainText(lines.join("\n")));
}
async function cleanCommand(runId) {
	const { clean } = await import("./clean.js").then((n) => n.t);
	print(plainText((await clean(process.env, runId)).join("\n")) || "Nothing was left behind.");
}
async function inTerminal(work) {
	const { Progress } = await import("./progress.js");
	const { signal, release } = stopSignal();
	const progress = new Progress(process.stderr);
	signal.addEventListener("abort", () => progress.show({
		type: "note",
		text: "Stopping, and removing what we made."
	}));
	process.exitCode = 3;
	try {
		return await work({
			cwd: process.cwd(),
			env: process.env,
			runId: newRunId(),
			signal,
			emit: (event) => progress.show(event),
			command: commandAsCalled()
		});
	} finally {
		progress.end();
		release();
	}
}
function commandAsCalled() {
	const script = process.argv[1] ?? "";
	if (basename(script) === "chaos-action") return script.includes("node_modules") ? ["npx", "chaos-action"] : ["chaos-action"];
	const near = relative(process.cwd(), script);
	return ["node", near.startsWith("../../") ? script : near];
}
function printResult(result, json) {
	print(json ? asJson(result) : `\n${resultText(result, { color: process.stdout.isTTY && process.stdout.hasColors() })}`);
	return result.exit_code;
}
function asJson(value) {
	return JSON.stringify(value, null, 2).replaceAll("##[", "#\\u0023[");
}
function print(text) {
	process.stdout.write(`${text.trimEnd()}\n`);
}
export { coverageTables as $, isDenial as A, scenarioTally as B, hasFaults as C, EXCUSES as D, scenarioTrialId as E, standingOf as F, commitPhrase as G, STANDING_MEANINGS as H, scenarioFacts as I, trendPhrase as J, historyLines as K, SCENARIO_MARKS as L, newFirst as M, standingFacts as N, FAILURE_KINDS as O, standingLabel as P, COVERAGE_KEY as Q, estimateTally as R, ROLLBACK_STRATEGIES as S, scenarioTarget as T, STANDING_WORDS as U, scenarioWord as V, changePhrase as W, findingFacts as X, errorFacts as Y, weaknessFacts as Z, CONFIDENCES as _, linkName as _t, isOurFailure as a, dimensionPercent as at, HYPOTHESIS_TIMES as b, distinctFaults as c, cleanCommand, partialPhrase as ct, faultTarget as d, scoreFigure as dt, rowName as et, firstHit as f, scorePhrase as ft, BASELINE_METHODS as g, linkEnds as gt, targetsOf as h, disturbs as ht, haltOf as i, initCommand, counted as it, wrongStatusOf as j, USAGE_KINDS as k, faultKey as l, reachPhrase as lt, serviceDowned as m, LINK_NAME as mt, cancelled as n, OUTCOME_WORDS as nt, logsOf as o, dimensionTally as ot, scenarioIn as p, factLines as pt, timePhrase as q, errorOf as r, replayCommand, reportCommand, capitalised as rt, runCommand, blamedTargets as s, effortPhrase as st, commands_exports as t, DIMENSION_MEANINGS as tt, faultName as u, replayPhrase as ut, CONTROL_SCOPES as v, validateCommand, namesTarget as vt, isPhase as w, OBSERVED_OUTCOMES as x, DEGRADATIONS as y, serviceHit as yt, recoveryPhrase as z };
