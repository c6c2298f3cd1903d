import { c as sleepUntil } from "./tcp.js";
// src/proxy/phases.ts
async function runPhases(phases, driver, signal) {
	const inPlace = new Set();
	const lift = async (faults) => {
		for (const active of faults.toReversed()) if (inPlace.delete(active)) await driver.lift(active);
	};
	let current;
	const complete = async () => {
		if (!current) return;
		await lift(current.active);
		await driver.completed(current.index, current.active);
	};
	let endsAtMs = performance.now();
	try {
		for (const [index, { durationMs = 1e400, faults }] of phases.entries()) {
			if (signal.aborted) break;
			const active = [];
			for (const fault of faults) {
				const injected = await driver.inject(fault);
				inPlace.add(injected);
				active.push(injected);
			}
			await complete();
			current = {
				index,
				active
			};
			await driver.started(index, active);
			await sleepUntil(endsAtMs += durationMs, signal);
		}
		await complete();
	} finally {
		await lift([...inPlace]);
	}
}
export { runPhases as t };
