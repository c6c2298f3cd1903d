import { C as runProcess } from "./commands.js";
import { M as string, O as object, P as union, y as array } from "./exact-number.js";
import { s as require_dist } from "./document.js";
import { dirname, join, relative, resolve } from "node:path";
import { existsSync, readFileSync } from "node:fs";
// src/stack/docker/service-lines.ts
var import_dist = require_dist();
const MAIN_FILES = [
	"compose.yaml",
	"compose.yml",
	"docker-compose.yml",
	"docker-compose.yaml"
];
const OVERRIDE_FILES = ["compose", "docker-compose"].flatMap((stem) => [`${stem}.override.yml`, `${stem}.override.yaml`]);
const MOST_ALIASES = 1e4;
const includeSchema = object({ include: array(union([string(), object({ path: union([string(), array(string())]) })])).nullish() });
function serviceLines(files, dir, cwd, env) {
	const named = files.length > 0 ? files : env.COMPOSE_FILE ? env.COMPOSE_FILE.split(":") : usualFiles(dir);
	const lines = new Map();
	const seen = new Set();
	const visit = (file) => {
		if (seen.has(file)) return;
		seen.add(file);
		const { services, included } = outlineOf(file);
		for (const each of included) visit(resolve(dirname(file), each));
		for (const [service, line] of services) if (!lines.has(service)) lines.set(service, {
			service,
			file: relative(cwd, file),
			line
		});
	};
	for (const file of named) visit(resolve(dir, file));
	return [...lines.values()];
}
function usualFiles(dir) {
	const [main, override] = [MAIN_FILES, OVERRIDE_FILES].map((names) => names.map((name) => join(dir, name)).find((file) => existsSync(file)));
	if (main) return override ? [main, override] : [main];
	return dirname(dir) === dir ? [] : usualFiles(dirname(dir));
}
function outlineOf(file) {
	try {
		const lineCounter = new import_dist.LineCounter();
		const document = (0, import_dist.parseDocument)(readFileSync(file, "utf8"), {
			lineCounter,
			stringKeys: true
		});
		const services = document.get("services");
		const { include } = includeSchema.parse(document.toJS({ maxAliasCount: MOST_ALIASES }));
		return {
			services: ((0, import_dist.isMap)(services) ? services.items : []).map(({ key }) => [key.value, lineCounter.linePos(key.range[0]).line]),
			included: (include ?? []).flatMap((entry) => typeof entry === "string" ? entry : entry.path)
		};
	} catch {
		return {
			services: [],
			included: []
		};
	}
}
// src/commands/commit.ts
const TIMEOUT_MS = 3e4;
async function commitAt(cwd, env, ours) {
	try {
		const [sha = "", toTop = ""] = (await git([
			"rev-parse",
			"HEAD",
			"--show-cdup"
		], cwd, env)).split("\n");
		return {
			sha,
			dirty: await git([
				"status",
				"--porcelain",
				"--untracked-files=normal",
				"--",
				":/",
				...ours.map((folder) => relative(resolve(cwd, toTop), resolve(cwd, folder))).filter((path) => path !== "" && !/^\.\.(\/|$)/.test(path)).map((path) => `:(top,exclude,literal)${path}`)
			], cwd, env) !== ""
		};
	} catch {
		return null;
	}
}
async function git(args, cwd, env) {
	const options = {
		cwd,
		env,
		signal: AbortSignal.timeout(TIMEOUT_MS)
	};
	const { exitCode, stdout } = await runProcess([
		"git",
		"--no-optional-locks",
		...args
	], options);
	if (exitCode !== 0) throw new Error(`git ${args[0]} failed.`);
	return stdout.bytes().toString().trim();
}
export { serviceLines as i, git as n, MAIN_FILES as r, commitAt as t };
