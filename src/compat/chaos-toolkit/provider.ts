import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { unescape } from "node:querystring";
import type { Json, Request } from "../../core/config.ts";
import { hasKeys, rounded } from "../../core/exact-number.ts";
import { literal, pieces } from "../../core/template.ts";
import type { Path } from "../../config/problems.ts";
import { completeRequest } from "../../config/requests.ts";
import { duration } from "../../config/values.ts";
import { type Names, pythonText } from "./names.ts";
import type { Reading } from "./reading.ts";
import type { Provider } from "./schema.ts";

/** Chaos Toolkit would wait for ever. */
const HTTP_TIMEOUT_S = 60;

/** Where a provider stands, and what it is read with. */
export type ProviderPlace = { name: string; at: Path; names: Names; reading: Reading };

type Of<Type> = Extract<Provider, { type: Type }>;

/** The request that does what the provider would. `extra` arguments are templates already. */
export function providerRequest(
  provider: Provider,
  place: ProviderPlace,
  extra: Record<string, string> = {},
): Request | undefined {
  const { name, at, names, reading } = place;
  if (provider.type === "python") {
    const called = [provider.module, provider.func].filter(Boolean).join(".");
    return reading.refuse(
      at,
      `"${name}" needs Python (${called}), which is not supported. Use an http or process provider, or a fault in a scenario.`,
    );
  }
  let given = names.json(provider.arguments ?? null);
  if (Object.keys(extra).length > 0) {
    if (given !== null && !hasKeys(given))
      return reading.refuse(
        [...at, "arguments"],
        "expected keys with values, to which the answer is added as `value`.",
      );
    given = { ...given, ...extra };
  }
  const parts = provider.type === "http" ? httpCall(provider, given, place) : command(provider, given, place);
  const limitsS = [provider.timeout ?? []].flat().map((limit) => secondsOf(limit, 0.001, [...at, "timeout"], place));
  // A pair is the time to connect and the time to read.
  const timeout =
    limitsS.reduce((sum, seconds) => sum + seconds, 0) ||
    (provider.type === "http" ? HTTP_TIMEOUT_S : reading.context.longestS);
  if (!parts) return undefined;
  const request = completeRequest({ name, timeout, ...parts });
  reading.places.set(request, at);
  return request;
}

export function secondsOf(
  written: number | string,
  least: number,
  at: Path,
  { names, reading }: ProviderPlace,
): number {
  return reading.parse(duration(least), rounded(names.json(written)), at) ?? 0;
}

function httpCall(
  provider: Of<"http">,
  given: Json,
  { at, names, reading }: ProviderPlace,
): Partial<Request> | undefined {
  const headers = Object.fromEntries(
    Object.entries(provider.headers ?? {}).map(([header, value]) => [
      header.toLowerCase(),
      pythonText(names.json(value)),
    ]),
  );
  let path = names.address(provider.url);
  const known = names.reveal(path);
  if (known !== undefined && !(/^https?:\/\//i.test(known) && URL.canParse(known)))
    return reading.refuse([...at, "url"], "expected an address such as http://localhost:8080/health.");
  const [, login] = /^\w+:\/\/([^/?#]*)@/.exec(known ?? "") ?? [];
  if (login !== undefined) {
    headers.authorization = `Basic ${names.hide("login", Buffer.from(unescape(login)).toString("base64"))}`;
    path = path.includes("@") ? path.replace(/\/\/[^/?#]*@/, "//") : names.hide("url", known!.replace(`${login}@`, ""));
  }

  const call = {
    method: provider.method,
    path,
    headers,
    follow_redirects: true,
    ...(provider.verify_tls ? {} : { verify_tls: false }),
  };
  if (given === null) return call;
  if (provider.method === "GET") {
    const query = hasKeys(given)
      ? fieldsOf(given)
          .map(([key, value]) => `${encodeURIComponent(key)}=${encoded(value)}`)
          .join("&")
      : pythonText(given);
    return query === "" ? call : { ...call, path: `${path}${(known ?? path).includes("?") ? "&" : "?"}${query}` };
  }
  if (headers["content-type"]?.startsWith("application/json")) return { ...call, json: given };
  if (typeof given === "string") return { ...call, body: given };
  if (hasKeys(given) && !Object.values(given).some(Array.isArray))
    return { ...call, form: Object.fromEntries(fieldsOf(given)) };
  return reading.refuse(
    [...at, "arguments"],
    "a form cannot hold a list. Give the body as text, or set Content-Type to application/json.",
  );
}

/** A list repeats its key, and null leaves it out. */
function fieldsOf(table: Record<string, Json>): [string, string][] {
  return Object.entries(table).flatMap(([key, values]) =>
    [values].flat().flatMap((value): [string, string][] => (value === null ? [] : [[key, pythonText(value as Json)]])),
  );
}

/** Variables and values are encoded as they are filled in. */
function encoded(template: string): string {
  return pieces(template)
    .map((piece) =>
      "text" in piece
        ? new URLSearchParams({ "": piece.text }).toString().slice(1)
        : "value" in piece
          ? `{${piece.value}}`
          : `\${${piece.variable}}`,
    )
    .join("");
}

function command(
  { path }: Of<"process">,
  given: Json,
  { at, names, reading }: ProviderPlace,
): Partial<Request> | undefined {
  const { env, dir } = reading.context;
  const program = path.replace(/^~(?=\/)/, () => env.HOME ?? "~");
  const folders = program.includes("/") ? [""] : (env.PATH ?? "").split(delimiter);
  if (!folders.some((folder) => existsSync(resolve(dir, folder, program))))
    return reading.refuse(
      [...at, "path"],
      `there is no program "${path}". It is looked for on PATH, or from the config's folder.`,
    );

  if (typeof given === "string") {
    const word = /^[\w./-]+$/.test(program) ? program : `'${program.replaceAll("'", "'\\''")}'`;
    return { run: `${literal(word)} ${names.showAddresses(given)}` };
  }
  const words = hasKeys(given)
    ? Object.entries(given).flatMap(([key, value]) => [literal(key), value])
    : Array.isArray(given)
      ? given
      : [given];
  const kept = words.filter((word) => word !== null && word !== "");
  return { run: [literal(program), ...kept.map((word) => names.showAddresses(pythonText(word)))] };
}
