import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
// src/stack/docker/labels.ts
const RUN_LABEL = "chaos-action.run";
const STACK_LABEL = "chaos-action.stack";
const OWNER_LABEL = "chaos-action.owner";
const KEPT_LABEL = "chaos-action.kept";
const COMPOSE_PROJECT_LABEL = "com.docker.compose.project";
const COMPOSE_SERVICE_LABEL = "com.docker.compose.service";
function runLabels(runId) {
	return {
		[RUN_LABEL]: runId,
		[OWNER_LABEL]: thisOwner()
	};
}
function thisOwner() {
	return `${machine()} ${process.pid}`;
}
function hasEnded(owner) {
	return owner.replace(/ \d+$/, "") === machine() && !isAlive(Number(owner.split(" ").at(-1)));
}
function isAlive(pid) {
	try {
		process.kill(pid, 0);
		return process.platform !== "linux" || !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, "utf8"));
	} catch (error) {
		return error.code !== "ESRCH";
	}
}
function machine() {
	return process.platform === "linux" ? `${hostname()} ${readlinkSync("/proc/self/ns/pid")}` : hostname();
}
export { RUN_LABEL as a, isAlive as c, OWNER_LABEL as i, runLabels as l, COMPOSE_SERVICE_LABEL as n, STACK_LABEL as o, KEPT_LABEL as r, hasEnded as s, COMPOSE_PROJECT_LABEL as t, thisOwner as u };
