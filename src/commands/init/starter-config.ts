import { stringify } from "yaml";
import { urlOf } from "../../engine/readiness.ts";
import type { Config } from "../../core/config.ts";
import { oneLine } from "../../report/plain.ts";
import type { ComposeModel, ComposeService } from "../../stack/docker/compose-model.ts";
import { escapesOf } from "../../stack/docker/escapes.ts";
import { declaredJobs } from "../../stack/docker/project.ts";
import { frontCandidates, type Published } from "../../stack/docker/published.ts";

/** `model` has the services that will start, and `whole` those that `up` leaves out too. */
export type Sketch = {
  model: ComposeModel;
  whole: ComposeModel;
  config: Pick<Config, "file" | "profiles" | "up">;
  schemaUrl: string;
};

/** Sentences, then settings. A setting that is only an example is commented out, with no space after its `#`. */
type Block = { about: string[]; settings?: string; example?: string };

/** The shell in the container fills the variables in, so no value of the user's is copied. */
const COUNT_COMMANDS: [image: RegExp, command: (sql: string, has: (variable: string) => boolean) => string][] = [
  [
    /postgres|postgis|timescale|pgvector/,
    (sql, has) =>
      `psql -U ${has("POSTGRES_USER") ? '"$POSTGRES_USER"' : "postgres"}${has("POSTGRES_DB") ? ' -d "$POSTGRES_DB"' : ""} -Atc "${sql}"`,
  ],
  [/mysql/, (sql) => `mysql -u"$MYSQL_USER" -p"$MYSQL_PASSWORD" "$MYSQL_DATABASE" -Nse "${sql}"`],
];
const DOUBLES_SQL = "SELECT count(*) - count(DISTINCT ref) FROM items";

/** A chaos.yaml that sets only what the Compose file shows for certain, with the rest as examples on its own services. */
export function starterConfig(sketch: Sketch): string {
  const { model, schemaUrl } = sketch;
  const jobs = declaredJobs(model);
  const services = Object.keys(model.services).filter((name) => !jobs.includes(name));
  const fronts = frontCandidates(model);
  const app = fronts[0]?.service ?? services[0]!;
  const dependency = services.findLast((name) => name !== app && !model.services[name]!.build) ?? services.at(-1)!;
  const blocks: Block[] = [
    {
      about: [
        `yaml-language-server: $schema=${schemaUrl}`,
        "What chaos-action should ask of the stack, and what must hold. It chooses the faults itself.",
        "Every key is optional. Take the first # off an example to use it, and check with `chaos-action validate`.",
      ],
    },
    ...stackBlocks(sketch),
    addressBlock(fronts, model),
    {
      about: ["Runs once on each fresh stack, with no fault. Cookies are kept."],
      example: `setup:
  - { name: log in, method: POST, path: /login, form: { user: demo, password: "\${DEMO_PASSWORD}" } }`,
    },
    {
      about: [
        "With no requests we send GET /, which finds crashes and hangs. Faults reach only the links that requests use,",
        "and lost or doubled writes show only if a write is read back: so describe one here.",
      ],
      example: `requests:
  - name: create item
    method: POST
    path: /items
    json: { ref: "{unique}" } # a new value each time
    expect_status: 201
    capture: { item: json.id }
  - name: read item
    path: /items/{item}
    eventually: 5s # if a worker fills it in`,
    },
    { about: ["What must hold each time that the stack has recovered."], example: checkExample(model, app) },
    {
      about: ["Faults of your own choosing, with what you promise under them."],
      example: `scenarios:
  - name: ${scalar(`${dependency} restarts`)}
    method:
      - { service: ${scalar(dependency)}, faults: [{ type: restart }] }
    post: { recovers_within: 20s }`,
    },
    {
      about: ["The stack cannot reach the outside, since writes are repeated hundreds of times."],
      example: "allow_hosts: [sandbox.example.com]",
    },
    {
      about: ["Findings and weaknesses that you have chosen to live with."],
      example: "accept:\n  - { fingerprint: a3f9c1e7, reason: logins may be lost with the cache }",
    },
  ];
  return `${blocks.map(blockText).join("\n\n")}\n`;
}

function blockText({ about, settings, example }: Block): string {
  const prefixed = (prefix: string, text: string | undefined): string[] =>
    text?.split("\n").map((line) => prefix + line) ?? [];
  return [...prefixed("# ", about.join("\n")), ...prefixed("", settings), ...prefixed("#", example)].join("\n");
}

function stackBlocks({ whole, config: { file, profiles, up } }: Sketch): Block[] {
  const escapes = escapesOf(whole);
  const escaping = [...new Set(escapes.map(({ service }) => service))];
  const named = [
    ...(file.length > 0 ? [`file: ${list(file)}`] : []),
    ...(profiles.length > 0 ? [`profiles: ${list(profiles)}`] : []),
  ];
  const isolation: Block = {
    about: [
      "A private copy of the stack cannot isolate these:",
      ...escapes.map(({ service, how }) => `- ${service} ${oneLine(how)}`),
      up.length > 0
        ? "So `up` leaves them out. If they can do no harm on the machine that runs the test, allow them instead."
        : "Where they could do harm, nothing runs until you allow them, or list the other services under `up`.",
    ],
    settings: up.length > 0 ? `up: ${list(up)}` : undefined,
    example: up.length > 0 ? undefined : `allow_unisolated: ${list(escaping)}`,
  };
  return [
    ...(named.length > 0 ? [{ about: ["What Compose reads."], settings: named.join("\n") }] : []),
    ...(escapes.length > 0 ? [isolation] : []),
  ];
}

function addressBlock(fronts: Published[], model: ComposeModel): Block {
  const [front] = fronts;
  if (!front)
    return {
      about: [
        "No published port looks like HTTP. Publish one, or write requests with `service` and `run`, which are commands.",
      ],
    };
  const path = healthPath(model.services[front.service]!, front.port);
  const address = `base_url: ${urlOf(front)}`;
  const health = `health_path: ${scalar(path ?? "/health")}`;
  const ready = "The stack is ready when health_path answers under 500.";
  if (fronts.length > 1) {
    const ports = fronts.map(({ service, port, hostPort = port }) => `${hostPort} (${service})`).join(", ");
    const about = [
      `Published ports: ${ports}.`,
      "Unless base_url says, we call the likeliest that answers HTTP and that no service calls.",
      ready,
    ];
    return { about, example: `${address}\n${health}` };
  }
  const about = [`The address of ${front.service}, as on your own machine.`, ready];
  return path ? { about, settings: `${address}\n${health}` } : { about, settings: address, example: health };
}

/** The path that the service's own health check asks for on that port. A query is left out, since it may hold a secret. */
function healthPath({ healthcheck }: ComposeService, port: number): string | undefined {
  const pattern = /(?:http:\/\/|\s)(?:localhost|127\.0\.0\.1|0\.0\.0\.0)(?::(\d+))?(\/[\w./-]*)(?=$|[\s"'`])/;
  const [, asked = "80", path] = pattern.exec(healthcheck?.test?.join(" ") ?? "") ?? [];
  return Number(asked) === port ? path : undefined;
}

function checkExample({ services }: ComposeModel, app: string): string {
  const commands = Object.entries(services).flatMap(([service, { image = "", environment = {} }]) =>
    COUNT_COMMANDS.filter(([pattern]) => new RegExp(`(^|/)(${pattern.source})(db)?(:|@|$)`).test(image)).map(
      ([, command]) => ({
        service,
        run: command(DOUBLES_SQL, (variable) => variable in environment),
      }),
    ),
  );
  const { service, run } = commands[0] ?? { service: app, run: "./count-doubled-items" };
  return `checks:
  - name: no item is stored twice
    service: ${scalar(service)}
    run: ${scalar(run)}
    expect_stdout: "0"`;
}

function list(items: string[]): string {
  return `[${items.map(scalar).join(", ")}]`;
}

/** In quotes where YAML would read it as something else, as it would a service named `null` or `8080`. */
function scalar(text: string): string {
  return /[\n,[\]{}]/.test(text) ? JSON.stringify(text) : stringify(text, { lineWidth: 0 }).trimEnd();
}
