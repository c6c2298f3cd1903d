import { existsSync, mkdirSync, readFileSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { N as CONFIG_FILES, g as escapesOf, i as declaredJobs, n as loadAndCheckProject, r as loadSource, v as frontCandidates } from "./project.js";
import { _ as messageOf, g as UsageError, u as oneLine } from "./index.js";
import { n as git, r as MAIN_FILES } from "./commit.js";
import { K as Secrets, m as urlOf } from "./commands.js";
import { s as require_dist } from "./document.js";
import { p as packagePath } from "./clean.js";
// src/commands/init/callers.ts
var import_dist = require_dist();
const JOB = ["jobs", "chaos"];
const COPY_ME = /^# Copy this file to \S+ It /;
function callersFor(place) {
	if (/\$\{\{|\p{Cc}/u.test(place.folder)) throw new UsageError(`${place.folder}: a workflow cannot name this folder, since it holds \${{ or a control character. Rename it.`);
	const dir = packagePath("workflows");
	const documents = readdirSync(dir).map((name) => ({
		name,
		document: (0, import_dist.parseDocument)(readFileSync(join(dir, name), "utf8").replace(COPY_ME, "# This workflow "))
	}));
	const uses = String(documents[0].document.getIn([...JOB, "uses"]));
	const [, repository = "", ref = ""] = /^([^/]+\/[^/]+)\/.*@(.+)$/.exec(uses);
	const slug = place.folder.replace(/[^\p{L}\p{N}_.]+/gu, "-");
	return {
		files: documents.map(({ name, document }) => {
			fit(document, place, slug);
			const text = document.toString({
				lineWidth: 0,
				flowCollectionPadding: false
			});
			return {
				name: slug ? name.replace(/\.yml$/, `-${slug}.yml`) : name,
				text
			};
		}),
		repository,
		ref
	};
}
function fit(document, { folder, defaultBranch }, slug) {
	const change = (path, value) => document.setIn(path, value(document.getIn(path)));
	const branch = [
		"on",
		"push",
		"branches",
		0
	];
	if (document.hasIn(branch)) change(branch, () => defaultBranch.replace(/[+!]/g, "\\$&"));
	if (folder === "") return;
	change(["name"], (name) => `${name} (${folder})`);
	change(["concurrency", "group"], (group) => `${group}-${slug}`);
	change([
		...JOB,
		"with",
		"name"
	], (name) => name ? `${folder} ${name}` : folder);
	change([
		...JOB,
		"with",
		"working-directory"
	], () => folder);
}
// src/commands/init/starter-config.ts
const COUNT_COMMANDS = [[/postgres|postgis|timescale|pgvector/, (sql, has) => `psql -U ${has("POSTGRES_USER") ? "\"$POSTGRES_USER\"" : "postgres"}${has("POSTGRES_DB") ? " -d \"$POSTGRES_DB\"" : ""} -Atc "${sql}"`], [/mysql/, (sql) => `mysql -u"$MYSQL_USER" -p"$MYSQL_PASSWORD" "$MYSQL_DATABASE" -Nse "${sql}"`]];
const DOUBLES_SQL = "SELECT count(*) - count(DISTINCT ref) FROM items";
function starterConfig(sketch) {
	const { model, schemaUrl } = sketch;
	const jobs = declaredJobs(model);
	const services = Object.keys(model.services).filter((name) => !jobs.includes(name));
	const fronts = frontCandidates(model);
	const app = fronts[0]?.service ?? services[0];
	const dependency = services.findLast((name) => name !== app && !model.services[name].build) ?? services.at(-1);
	return `${[
		{ about: [
			`yaml-language-server: $schema=${schemaUrl}`,
			"What chaos-action should ask of the stack, and what must hold. It chooses the faults itself.",
			"Every key is optional. Take the first # off an example to use it, and check with `chaos-action validate`."
		] },
		...stackBlocks(sketch),
		addressBlock(fronts, model),
		{
			about: ["Runs once on each fresh stack, with no fault. Cookies are kept."],
			example: `setup:
  - { name: log in, method: POST, path: /login, form: { user: demo, password: "\${DEMO_PASSWORD}" } }`
		},
		{
			about: ["With no requests we send GET /, which finds crashes and hangs. Faults reach only the links that requests use,", "and lost or doubled writes show only if a write is read back: so describe one here."],
			example: `requests:
  - name: create item
    method: POST
    path: /items
    json: { ref: "{unique}" } # a new value each time
    expect_status: 201
    capture: { item: json.id }
  - name: read item
    path: /items/{item}
    eventually: 5s # if a worker fills it in`
		},
		{
			about: ["What must hold each time that the stack has recovered."],
			example: checkExample(model, app)
		},
		{
			about: ["Faults of your own choosing, with what you promise under them."],
			example: `scenarios:
  - name: ${scalar(`${dependency} restarts`)}
    method:
      - { service: ${scalar(dependency)}, faults: [{ type: restart }] }
    post: { recovers_within: 20s }`
		},
		{
			about: ["The stack cannot reach the outside, since writes are repeated hundreds of times."],
			example: "allow_hosts: [sandbox.example.com]"
		},
		{
			about: ["Findings and weaknesses that you have chosen to live with."],
			example: "accept:\n  - { fingerprint: a3f9c1e7, reason: logins may be lost with the cache }"
		}
	].map(blockText).join("\n\n")}\n`;
}
function blockText({ about, settings, example }) {
	const prefixed = (prefix, text) => text?.split("\n").map((line) => prefix + line) ?? [];
	return [
		...prefixed("# ", about.join("\n")),
		...prefixed("", settings),
		...prefixed("#", example)
	].join("\n");
}
function stackBlocks({ whole, config: { file, profiles, up } }) {
	const escapes = escapesOf(whole);
	const escaping = [...new Set(escapes.map(({ service }) => service))];
	const named = [...file.length > 0 ? [`file: ${list(file)}`] : [], ...profiles.length > 0 ? [`profiles: ${list(profiles)}`] : []];
	const isolation = {
		about: [
			"A private copy of the stack cannot isolate these:",
			...escapes.map(({ service, how }) => `- ${service} ${oneLine(how)}`),
			up.length > 0 ? "So `up` leaves them out. If they can do no harm on the machine that runs the test, allow them instead." : "Where they could do harm, nothing runs until you allow them, or list the other services under `up`."
		],
		settings: up.length > 0 ? `up: ${list(up)}` : void 0,
		example: up.length > 0 ? void 0 : `allow_unisolated: ${list(escaping)}`
	};
	return [...named.length > 0 ? [{
		about: ["What Compose reads."],
		settings: named.join("\n")
	}] : [], ...escapes.length > 0 ? [isolation] : []];
}
function addressBlock(fronts, model) {
	const [front] = fronts;
	if (!front) return { about: ["No published port looks like HTTP. Publish one, or write requests with `service` and `run`, which are commands."] };
	const path = healthPath(model.services[front.service], front.port);
	const address = `base_url: ${urlOf(front)}`;
	const health = `health_path: ${scalar(path ?? "/health")}`;
	const ready = "The stack is ready when health_path answers under 500.";
	if (fronts.length > 1) return {
		about: [
			`Published ports: ${fronts.map(({ service, port, hostPort = port }) => `${hostPort} (${service})`).join(", ")}.`,
			"Unless base_url says, we call the likeliest that answers HTTP and that no service calls.",
			ready
		],
		example: `${address}\n${health}`
	};
	const about = [`The address of ${front.service}, as on your own machine.`, ready];
	return path ? {
		about,
		settings: `${address}\n${health}`
	} : {
		about,
		settings: address,
		example: health
	};
}
function healthPath({ healthcheck }, port) {
	const [, asked = "80", path] = /(?:http:\/\/|\s)(?:localhost|127\.0\.0\.1|0\.0\.0\.0)(?::(\d+))?(\/[\w./-]*)(?=$|[\s"'`])/.exec(healthcheck?.test?.join(" ") ?? "") ?? [];
	return Number(asked) === port ? path : void 0;
}
function checkExample({ services }, app) {
	const { service, run } = Object.entries(services).flatMap(([service, { image = "", environment = {} }]) => COUNT_COMMANDS.filter(([pattern]) => new RegExp(`(^|/)(${pattern.source})(db)?(:|@|$)`).test(image)).map(([, command]) => ({
		service,
		run: command(DOUBLES_SQL, (variable) => variable in environment)
	})))[0] ?? {
		service: app,
		run: "./count-doubled-items"
	};
	return `checks:
  - name: no item is stored twice
    service: ${scalar(service)}
    run: ${scalar(run)}
    expect_stdout: "0"`;
}
function list(items) {
	return `[${items.map(scalar).join(", ")}]`;
}
function scalar(text) {
	return /[\n,[\]{}]/.test(text) ? JSON.stringify(text) : (0, import_dist.stringify)(text, { lineWidth: 0 }).trimEnd();
}
// src/commands/init/init.ts
const PLACEHOLDER = "org/";
async function init(options, { cwd: given, env }) {
	const cwd = realpathSync(given);
	const ask = (...args) => git(args, cwd, env).catch(() => void 0);
	const top = await ask("rev-parse", "--show-toplevel");
	const dir = options.composeFiles ? cwd : stackFolder(cwd, top ?? cwd);
	const existing = CONFIG_FILES.find((name) => existsSync(join(dir, name)));
	const { files, repository, ref } = callersFor({
		folder: relative(top ?? dir, dir).replaceAll(sep, "/"),
		defaultBranch: await defaultBranch(ask)
	});
	const setting = existing ? void 0 : await firstSetting(options, dir, env);
	const schemaUrl = `https://raw.githubusercontent.com/${repository}/${ref}/schemas/config.schema.json`;
	const shown = (path) => relative(cwd, path);
	const kept = (path) => `Kept ${shown(path)}, which is already there.`;
	const create = (path, text) => created(path, text) ? `Wrote ${shown(path)}` : kept(path);
	return [
		setting ? create(join(dir, "chaos.yaml"), starterConfig({
			...setting.project,
			config: setting.loaded.config,
			schemaUrl
		})) : kept(join(dir, existing)),
		...files.map(({ name, text }) => create(join(top ?? dir, ".github", "workflows", name), text)),
		"",
		...top ? [] : ["This is no git repository, so the workflows assume that this folder will be the top of one."],
		...repository.startsWith(PLACEHOLDER) ? [`Where these files say ${repository}, put the repository that you take the Action from.`] : [],
		...(setting?.refusals ?? []).map((refusal) => `Before it can run: ${refusal}`),
		`Next: describe a write and its read under \`requests\`, and try \`chaos-action run\`${dir === cwd ? "" : ` in ${shown(dir)}`}.`
	];
}
function stackFolder(cwd, top) {
	for (let dir = cwd;; dir = dirname(dir)) {
		if ([...CONFIG_FILES, ...MAIN_FILES].some((name) => existsSync(join(dir, name)))) return dir;
		if (dir === resolve(top) || dir === dirname(dir)) throw new UsageError(`${cwd}: there is no Compose file here or above (${MAIN_FILES.join(", ")}). Run init beside yours, or name it with --file.`);
	}
}
async function defaultBranch(ask) {
	const remote = await ask("symbolic-ref", "refs/remotes/origin/HEAD");
	const usual = await ask("for-each-ref", "--count=1", "--format=%(refname)", "refs/heads/main", "refs/heads/master");
	return (remote || usual || await ask("symbolic-ref", "HEAD") || "main").replace(/^refs\/(remotes\/origin|heads)\//, "");
}
async function firstSetting({ composeFiles, profiles = [] }, dir, env) {
	const load = (up) => {
		const secrets = new Secrets();
		const loaded = loadSource({ composeFiles }, {
			cwd: dir,
			env
		}, secrets);
		Object.assign(loaded.config, {
			profiles,
			up
		});
		return loadAndCheckProject(loaded, env, secrets);
	};
	const whole = await load([]);
	const { model } = whole.project;
	const escaping = escapesOf(model).map(({ service }) => service);
	const others = Object.keys(model.services).filter((name) => !escaping.includes(name));
	if (escaping.length === 0 || others.length === 0) return whole;
	const rest = await load(others);
	return rest.refusals.length === 0 ? rest : whole;
}
function created(path, text) {
	try {
		mkdirSync(dirname(path), { recursive: true });
		writeFileSync(path, text, { flag: "wx" });
		return true;
	} catch (cause) {
		const { code, syscall } = cause;
		if (code === "EEXIST" && syscall === "open") return false;
		throw new UsageError(`${path}: cannot be written (${messageOf(cause)}). Mend that, and run init again.`, { cause });
	}
}
export { init };
