import { Or as namesTarget, g as allRequests, yt as serviceDowned } from "./commands.js";
// src/plan/attach.ts
function attachObjection(actions, config) {
	if (!config.attach) return void 0;
	const struck = actions.flatMap((action) => action.kind === "fault" ? serviceDowned(action) ?? [] : action.kind === "lifecycle" && action.name === "hold_worker" ? action.params.service : []);
	const { services, exclude } = config;
	const spared = struck.find((service) => exclude.some((pattern) => namesTarget(pattern, service)) || services && !services.includes(service));
	if (spared) return `stop "${spared}" in your running stack, which \`services\` or \`exclude\` forbids`;
	const faulted = new Set(actions.flatMap((action) => action.kind === "request" && !action.params.validate ? action.name : []));
	const unsafe = allRequests(config).find(({ name, faultable }) => faulted.has(name) && !faultable);
	return unsafe && `send "${unsafe.name}" into a fault in your running stack, and it is not marked \`faultable\``;
}
export { attachObjection as t };
