import { existsSync, lstatSync, realpathSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { a as readResult, h as concluded, i as findResults, m as outsideHostsOf, n as readPast, o as OutputFolder, r as RESULT_FILE, s as outcomeOf, t as replayCommand } from "./replay-command.js";
import { $ as USAGE_KINDS, Dr as linkName, K as Secrets } from "./commands.js";
import { g as UsageError, n as checkGate, t as DEFAULT_OUT } from "./index.js";
// src/results/merge.ts
const SHARED = {
	"number of shards": ({ shard }) => shard.count,
	format: ({ fingerprint_format }) => fingerprint_format,
	seed: ({ seed }) => seed,
	commit: ({ commit }) => commit?.sha.slice(0, 12) ?? null,
	"accepted fingerprints": ({ basis }) => basis.accept.map(({ fingerprint }) => fingerprint).join(" ") || "none",
	scenarios: ({ scenarios, only_scenarios }) => (only_scenarios ?? scenarios.map(({ name }) => name)).join(" and ") || "none",
	plan: ({ plan_sha256 }) => plan_sha256?.slice(0, 12) ?? null
};
function merge(given) {
	const shards = given.toSorted((a, b) => a.shard.index - b.shard.index);
	const first = shards[0];
	const plan = unitedPlan(shards.map(({ basis }) => basis.plan));
	const bases = shards.map(({ basis }) => basis);
	const results = oneOfEach(bases.flatMap((basis) => basis.results), ({ id }) => id, gravity);
	const error = errorOf(shards);
	const owned = new Set(shards.flatMap(({ trial_reports }) => trial_reports.map(({ id }) => id)));
	const strays = error ? 0 : plan.filter(({ id }) => !owned.has(id)).length;
	const needs = shards.flatMap(({ partial }) => partial?.needs_s ?? []);
	const united = (listOf) => [...new Set(shards.flatMap(listOf))];
	return {
		fail_on: first.fail_on,
		min_score: first.min_score,
		seed: first.seed,
		fingerprint_format: shards.some(({ fingerprint_format }) => fingerprint_format === 1) ? 1 : 2,
		commit: first.commit && {
			...first.commit,
			dirty: shards.some(({ commit }) => commit?.dirty)
		},
		shard: null,
		started_at: shards.map(({ started_at }) => started_at).toSorted()[0],
		duration_s: Math.max(...shards.map(({ duration_s }) => duration_s)),
		plan_sha256: shards.find(({ plan_sha256 }) => plan_sha256 !== null)?.plan_sha256 ?? null,
		links: oneOfEach(shards.flatMap(({ links }) => links), linkName, ({ intercepted }) => Number(intercepted)),
		...outcomeOf({
			plan,
			results,
			confirmations: inPlanOrder(bases, plan),
			services: united(({ basis }) => basis.services),
			demands: {
				...first.basis.demands,
				has_success: bases.some(({ demands }) => demands.has_success)
			},
			accept: oneOfEach(bases.flatMap(({ accept }) => accept), ({ fingerprint }) => fingerprint)
		}),
		scenarios: oneOfEach(shards.flatMap(({ scenarios }) => scenarios), ({ name }) => name, ({ outcome }) => Number(outcome !== "not_run")),
		only_scenarios: first.only_scenarios,
		partial: needs.length > 0 ? { needs_s: Math.max(...needs) } : null,
		error,
		...outsideHostsOf(shards.flatMap(({ outside_hosts }) => outside_hosts)),
		notes: [...united(({ notes }) => notes), ...strays > 0 ? [`The shards saw different counts of exchanges, so ${strays} of the trials were planned only by shards that they do not fall to, and did not run.`] : []],
		compose_files: first.compose_files,
		service_lines: first.service_lines,
		traces: united(({ traces }) => traces),
		log_files: united(({ log_files }) => log_files),
		basis: null
	};
}
function unitedPlan(plans) {
	const start = {};
	const places = new Map();
	for (const plan of plans) {
		let last = start;
		for (const trial of plan) {
			if (!places.has(trial.id)) places.set(trial.id, last.next = {
				trial,
				next: last.next
			});
			last = places.get(trial.id);
		}
	}
	const united = [];
	for (let place = start.next; place; place = place.next) united.push(place.trial);
	return united;
}
function inPlanOrder(bases, plan) {
	const places = new Map(plan.map(({ id }, index) => [id, index]));
	return bases.flatMap(({ results, confirmations }) => {
		const groups = Map.groupBy(results, ({ candidate }) => candidate?.fingerprint);
		const placeOf = ({ id, candidate }) => (places.get(id) ?? 0) + (candidate?.is_cut_short || candidate?.is_excused ? plan.length : 0);
		return confirmations.map((confirmation) => ({
			confirmation,
			place: (groups.get(confirmation.seen_as) ?? []).reduce((least, result) => Math.min(least, placeOf(result)), 2 * plan.length)
		}));
	}).toSorted((a, b) => a.place - b.place).map(({ confirmation }) => confirmation);
}
function gravity({ candidate, weaknesses }) {
	return candidate ? 2 : Math.min(1, weaknesses.length);
}
function oneOfEach(items, keyOf, weightOf = () => 0) {
	return [...Map.groupBy(items, keyOf).values()].map((group) => group.reduce((best, item) => weightOf(item) > weightOf(best) ? item : best));
}
function errorOf(shards) {
	const stopped = shards.filter(({ error }) => error !== null);
	const [message, ...others] = [
		...mismatches(shards),
		...stopped.map(({ shard, error }) => `Shard ${shard.index} of ${shard.count} stopped early: ${error.message}`),
		...miscounts(shards)
	];
	if (message === void 0) return null;
	const cause = stopped[0]?.error;
	return {
		kind: USAGE_KINDS.find((kind) => kind === cause?.kind) ?? "shards",
		message,
		evidence: [...others, ...cause?.evidence ?? []],
		logs: cause?.logs ?? []
	};
}
function mismatches(shards) {
	return Object.entries(SHARED).flatMap(([name, valueOf]) => {
		const known = shards.filter((result) => valueOf(result) !== null);
		const sides = [...Map.groupBy(known, valueOf)].map(([value, [result]]) => `${value} in shard ${result.shard.index}`);
		return sides.length > 1 ? [`The shards are not of one run, since they differ in their ${name}: ${sides.join(", ")}.`] : [];
	});
}
function miscounts(shards) {
	const { count } = shards[0].shard;
	const byIndex = Map.groupBy(shards, ({ shard }) => shard.index);
	const indexes = Array.from({ length: count }, (_, offset) => offset + 1);
	const tell = (what, which) => which.length === 0 ? [] : [`${which.length === 1 ? `Shard ${which[0]} of ${count} is` : `Shards ${which.join(", ")} of ${count} are`} ${what}.`];
	return [...tell("missing", indexes.filter((index) => !byIndex.has(index))), ...tell("there more than once", indexes.filter((index) => (byIndex.get(index)?.length ?? 0) > 1))];
}
// src/commands/sources.ts
function readSources({ dirs, history, out = DEFAULT_OUT }, cwd) {
	const problems = [];
	const read = [];
	for (const dir of dirs) {
		const holdsHistory = history !== void 0 && isUnder(resolve(cwd, history), resolve(cwd, dir));
		const files = findResults(cwd, dir).filter((file) => !holdsHistory || !isUnder(resolve(cwd, file), resolve(cwd, history)));
		if (files.length === 0) problems.push(`${dir}: there is no ${RESULT_FILE} here. Name the output folder of a run.`);
		for (const file of files) try {
			read.push({
				file,
				result: readResult(cwd, file)
			});
		} catch (cause) {
			if (!(cause instanceof UsageError)) throw cause;
			problems.push(cause.message);
		}
	}
	const shards = read.filter(({ result }) => result.shard);
	const isInOut = ({ file }) => resolve(cwd, file) === resolve(cwd, out, RESULT_FILE);
	const isReplaced = (source) => isInOut(source) && shards.some(({ result }) => result.started_at >= source.result.started_at);
	const wholes = read.filter((source) => !source.result.shard && !isReplaced(source));
	const [first, ...others] = [...wholes, ...shards];
	if (!first || shards.length === 0 && problems.length > 0) throw new UsageError(problems.join("\n"));
	if (wholes.length > 0 && others.length > 0) throw new UsageError(`${first.file} is a whole run, so it cannot be merged with ${others[0].file}. Name one run or the shards of one, and give earlier runs with --history.`);
	if (shards.some(isInOut)) throw new UsageError(`${out} holds a shard, which the merge would replace. Choose another folder with --out.`);
	return {
		sources: [first, ...others],
		problems
	};
}
function locateFiles({ traces, log_files, findings, unconfirmed, scenarios, error }, sources, cwd) {
	const failures = [...findings, ...unconfirmed];
	const traceOf = new Map(failures.map(({ fingerprint, trace }) => [fingerprint, trace]));
	const isAuthor = ({ result }, path) => {
		const name = /^logs\/([^-]+)/.exec(path)?.[1] ?? "";
		return name === "error" ? result.error !== null && error?.message.endsWith(result.error.message) === true : result.traces.includes(traceOf.get(name) ?? path);
	};
	const named = [...failures.map(({ trace }) => trace), ...scenarios.map(({ trace }) => trace?.path ?? "")];
	const files = new Map();
	const missing = [];
	for (const path of new Set([
		...traces,
		...log_files,
		...named.filter(Boolean)
	])) {
		const holders = sources.filter(({ file }) => isPlainFile(cwd, dirname(file), path));
		const holder = holders.find((source) => isAuthor(source, path)) ?? holders[0];
		if (holder) files.set(path, resolve(cwd, dirname(holder.file), path));
		else missing.push(path);
	}
	return {
		files,
		missing
	};
}
function isPlainFile(cwd, folder, path) {
	const statsOf = (part) => {
		const stats = lstatSync(resolve(cwd, folder, part), { throwIfNoEntry: false });
		if (stats?.isSymbolicLink()) throw new UsageError(`${join(folder, part)}: this is a link, and we follow none. Put a copy in its place.`);
		return stats;
	};
	return statsOf(dirname(path))?.isDirectory() === true && statsOf(path)?.isFile() === true;
}
function isUnder(path, folder) {
	return path.startsWith(folder + sep);
}
// src/commands/report.ts
async function reportResults(options, { cwd, command }) {
	const { sources, problems } = readSources(options, cwd);
	const [first] = sources;
	const isMerge = first.result.shard !== null;
	const out = options.out ?? (isMerge ? ".chaos" : dirname(first.file));
	const found = isMerge ? merge(sources.map(({ result }) => result)) : first.result;
	checkGate(options.failOn ?? found.fail_on, options.minScore ?? found.min_score);
	const { files, missing } = locateFiles(found, sources, cwd);
	const { compose_files: composeFiles, error } = found;
	const replayedFromHere = (failure) => composeFiles ? {
		...failure,
		replay_command: replayCommand(failure.trace, {
			out,
			composeFiles,
			command
		})
	} : failure;
	const notes = [
		...found.notes,
		...error?.kind === "shards" ? [] : problems,
		...missing.map((path) => `${path} is named in the result, and is not in its folder.`)
	];
	const result = concluded({
		...found,
		fail_on: options.failOn ?? found.fail_on,
		min_score: options.minScore ?? found.min_score,
		findings: found.findings.map(replayedFromHere),
		unconfirmed: found.unconfirmed.map(replayedFromHere),
		error: error?.kind === "shards" ? {
			...error,
			evidence: [...problems, ...error.evidence]
		} : error,
		notes: [...new Set(notes)],
		traces: found.traces.filter((path) => files.has(path)),
		log_files: found.log_files.filter((path) => files.has(path))
	}, readPast(options, cwd, found.started_at));
	const isInPlace = existsSync(resolve(cwd, out)) && realpathSync(resolve(cwd, out)) === realpathSync(resolve(cwd, dirname(first.file)));
	using output = new OutputFolder(resolve(cwd, out), void 0, new Secrets(), isInPlace);
	for (const [path, from] of files) output.copy(from, path);
	output.writeResult(result);
	return result;
}
export { reportResults };
