import { c as distinctFaults, d as faultTarget, f as firstHit, gt as linkEnds, ht as disturbs, m as serviceDowned, u as faultName, yt as serviceHit } from "./commands.js";
import { createHash } from "node:crypto";
import { d as formatDuration } from "./index.js";
// src/judge/hashes.ts
const FINGERPRINT_CHARS = 8;
function sha256(text) {
	return createHash("sha256").update(text).digest("hex");
}
function signatureOf({ kind, message, action_index, action_name }) {
	return sha256(JSON.stringify({
		action_index,
		action_name,
		kind,
		message
	}).replace(/[\u007f-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`));
}
function fingerprintOf(dimension, target, victim) {
	const hash = sha256(JSON.stringify([
		dimension,
		serviceHit(target),
		victim
	]));
	return hash.slice(hash.search(/[a-f]/)).slice(0, FINGERPRINT_CHARS);
}
function dimensionOf({ data }) {
	return data ? "keeps_data" : "recovers";
}
// src/judge/verdict.ts
const CALM = {
	perCall: 9,
	perSecond: 20
};
const LEAKED_CONNECTIONS = 5;
const THROTTLES = ["bandwidth", "slicer"];
const DIMENSION_OF = {
	hang: "fails_fast",
	crash: "contains",
	collateral: "contains",
	retry_storm: "stays_calm",
	connection_leak: "stays_calm"
};
function judgeTrial(records, seen) {
	const recovery = records.findLast(({ kind, name }) => kind === "round" && name === "recover")?.result ?? {};
	const faults = records.filter((record) => record.kind === "fault").filter(({ result }) => result.injected);
	const targets = [...new Set(faults.flatMap((fault) => faultTarget(fault) ?? []))].filter((target) => metTraffic(target, recovery, seen));
	const { writes_read_back: writesReadBack = 0, checks_run: checksRun = 0 } = recovery;
	const verdict = {
		targets,
		faultsInjected: faults.length,
		tested: [],
		symptoms: [],
		writesReadBack,
		checksRun
	};
	if (targets.length === 0) return {
		...verdict,
		writesReadBack: 0,
		checksRun: 0
	};
	const downed = faults.flatMap((fault) => serviceDowned(fault) ?? []);
	const toBeKilled = records.flatMap((record) => record.kind === "fault" && record.name === "kill" ? serviceDowned(record) ?? [] : []);
	const sent = records.slice(records.indexOf(faults[0])).filter((record) => record.kind === "request" && record.result.expected_fault_window === true && !record.result.response_fault);
	const answerable = sent.filter(({ name }) => !seen.requests[name]?.called.some((service) => downed.includes(service)));
	const tests = [
		[
			"recovers",
			true,
			() => []
		],
		[
			"keeps_data",
			writesReadBack + checksRun > 0,
			() => []
		],
		[
			"fails_fast",
			answerable.length > 0 && !faults.some((fault) => THROTTLES.includes(faultName(fault))),
			() => hangs(answerable)
		],
		[
			"contains",
			!downed.some((service) => isCalled(service, seen)),
			() => [...crashes(recovery, [...downed, ...toBeKilled]), ...collateral(answerable)]
		],
		[
			"stays_calm",
			targets.some((target) => seen.links.some((link) => disturbs(target, link))),
			() => [...storms(records, sent, recovery, seen), ...leaks(records, recovery, targets)]
		]
	];
	for (const [dimension, isTested, symptoms] of tests) {
		if (!isTested) continue;
		verdict.tested.push(dimension);
		verdict.symptoms.push(...symptoms());
	}
	return verdict;
}
function isCalled(service, seen) {
	return Object.values(seen.requests).some(({ called }) => called.includes(service));
}
function metTraffic(target, { links }, seen) {
	return linkEnds(target) !== void 0 || isCalled(target, seen) || links === void 0 || Object.keys(links).some((link) => disturbs(target, link));
}
function hangs(sent) {
	const hung = sent.find(({ result }) => result.hung);
	if (!hung) return [];
	const { status, elapsed_seconds = 0 } = hung.result;
	return [{
		kind: "hang",
		victim: hung.name,
		evidence: `"${hung.name}" ${status === void 0 ? "had no answer" : `was answered ${status} only`} after ${formatDuration(elapsed_seconds)}`
	}];
}
function crashes({ crashes: exits = [] }, downed) {
	const crash = exits.find(({ service, exit_code }) => exit_code !== 0 && !downed.includes(service));
	if (!crash) return [];
	const { service, exit_code, restarted_by_us } = crash;
	return [{
		kind: "crash",
		victim: service,
		evidence: `${service} exited with code ${exit_code}, and ${restarted_by_us ? "we started it again, as restart_crashed asks" : "its restart policy started it again"}`
	}];
}
function collateral(sent) {
	const hurt = sent.find(({ params, result }) => params.bystander && result.unavailable);
	return hurt ? [{
		kind: "collateral",
		victim: hurt.name,
		evidence: `"${hurt.name}" never uses the target, and ${hurt.result.status ? `was answered ${hurt.result.status}` : "got no answer"}`
	}] : [];
}
function storms(records, sent, { links = {} }, seen) {
	return records.flatMap((record) => {
		if (record.kind !== "fault" || record.name !== "link" || record.params.fault.type !== "connection-reset") return [];
		const { link } = record.params;
		const { hit, elapsed_seconds = 0 } = record.result;
		const calls = sent.filter(({ params }) => !params.bystander).reduce((count, { name, result }) => count + (result.attempts ?? 1) * (seen.requests[name]?.exchanges[link] ?? 1), 0);
		const attempts = (hit?.connections ?? 0) - (links[link]?.open_before ?? 0);
		if (attempts <= CALM.perCall * Math.max(1, calls) + CALM.perSecond * elapsed_seconds) return [];
		return [{
			kind: "retry_storm",
			victim: linkEnds(link).from,
			evidence: `${attempts} connection attempts on ${link} in ${formatDuration(elapsed_seconds)}, where ${Math.max(1, calls)} would have done`
		}];
	}).slice(0, 1);
}
function leaks(records, { links = {} }, targets) {
	if (records.some(({ kind, name }) => kind === "round" && name === "burst")) return [];
	const leak = Object.entries(links).find(([link, { open, open_before }]) => linkEnds(link)?.protocol === "tcp" && targets.some((target) => disturbs(target, link)) && open - open_before >= LEAKED_CONNECTIONS);
	return leak ? [{
		kind: "connection_leak",
		victim: linkEnds(leak[0]).from,
		evidence: `${leak[0]} had ${leak[1].open_before} open connections before the fault, and ${leak[1].open} after recovery`
	}] : [];
}
// src/judge/tally.ts
function suspectActions(tier, script, history) {
	const isReal = (action) => action.kind === "fault" && firstHit([action]) !== "";
	if (tier !== "walk" && distinctFaults(script).length > 0) return script;
	const last = [...history, ...script].findLast(isReal);
	return last ? [last] : [];
}
function isAccepted(accept, fingerprint) {
	return accept.some((accepted) => accepted.fingerprint === fingerprint);
}
function missFingerprint(actions, miss) {
	return fingerprintOf(dimensionOf(miss), firstHit(actions), miss.victim);
}
function symptomFingerprint({ actions }, { kind, victim }) {
	return fingerprintOf(DIMENSION_OF[kind], firstHit(actions), victim);
}
export { DIMENSION_OF as a, isCalled as c, dimensionOf as d, fingerprintOf as f, symptomFingerprint as i, judgeTrial as l, signatureOf as m, missFingerprint as n, THROTTLES as o, sha256 as p, suspectActions as r, crashes as s, isAccepted as t, metTraffic as u };
