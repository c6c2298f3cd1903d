import { c as isolatedThings, i as declaredJobs, n as loadAndCheckProject, r as loadSource, v as frontCandidates } from "./project.js";
import { K as Secrets, d as missingTools } from "./commands.js";
import { r as maskedAddress } from "./redact.js";
import { t as regressionTrials } from "./regressions.js";
// src/commands/validate.ts
async function validate(options, invocation) {
	const secrets = new Secrets();
	const loaded = loadSource(options, invocation, secrets);
	const regressions = regressionTrials(loaded, invocation.cwd);
	const { project, notes, refusals, isAlone } = await loadAndCheckProject(loaded, invocation.env, secrets);
	const { config } = loaded;
	const { model } = project;
	const jobs = declaredJobs(model);
	const [front] = frontCandidates(model);
	const listed = (label, items) => items.length > 0 ? [`${label}: ${items.join(", ")}`] : [];
	return [
		`Config: ${loaded.file ?? "none, so every default applies"}`,
		...listed("Services", Object.keys(model.services).filter((name) => !jobs.includes(name))),
		...listed("One-shot jobs", jobs),
		...listed("Base URL", config.base_url ? [maskedAddress(config.base_url, secrets)] : front ? [`chosen from traffic; likely port ${front.hostPort ?? front.port} (${front.service})`] : []),
		...[
			"setup",
			"requests",
			"checks"
		].flatMap((section) => listed(section[0].toUpperCase() + section.slice(1), config[section].map(({ name }) => name))),
		...listed("Scenarios", config.scenarios.map(({ name }) => name)),
		...listed("Regressions", regressions.map(({ id }) => id.replace("regression / ", ""))),
		...config.attach ? [`Attaches to the running project ${model.name}.`] : isolatedThings(model).map((thing) => `Isolates ${thing}.`),
		...isAlone ? ["Runs one lane."] : [],
		...notes.map((note) => `Note: ${secrets.maskQuoted(note)}`),
		...[...refusals, ...missingTools(config.scenarios, invocation.env)].map((refusal) => `Refuses to run: ${secrets.maskQuoted(refusal)}`)
	];
}
export { validate };
