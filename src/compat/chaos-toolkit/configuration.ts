import type { Json } from "../../core/config.ts";
import { exactNumber, hasKeys, JSON_NUMBER, parseExact } from "../../core/exact-number.ts";
import { isSensitive } from "../../core/sensitive.ts";
import type { Path } from "../../config/problems.ts";
import { Names, pythonText } from "./names.ts";
import type { Reading } from "./reading.ts";
import { environmentSchema, type Provider, providerSchema, type WrittenExperiment } from "./schema.ts";

/** A configuration entry whose value a probe gives. */
export type DynamicEntry = { name: string; provider: Provider; at: Path };

const URL_PASSWORD = /:\/\/[^/\s:@]*:[^/\s]+@/;

/** Configuration comes first, since it beats a secret of the same name. */
export function readNames(experiment: WrittenExperiment, reading: Reading): { names: Names; dynamic: DynamicEntry[] } {
  const names = new Names(reading.context.file);
  const dynamic: DynamicEntry[] = [];
  for (const [name, entry] of Object.entries(experiment.configuration ?? {})) {
    const at = ["configuration", name];
    if (hasKeys(entry) && entry.type === "probe") {
      const provider = reading.parse(providerSchema, entry.provider, [...at, "provider"]);
      if (provider) dynamic.push({ name, provider, at: [...at, "provider"] });
      names.define(name, { captured: capturedAs(name) });
      continue;
    }
    const isFromEnvironment = hasKeys(entry) && entry.type === "env";
    const value = isFromEnvironment ? fromEnvironment(entry, at, reading) : entry;
    // People keep credentials under `configuration` too.
    const isNamedSecret = isSensitive(name) || (isFromEnvironment && isSensitive(pythonText(entry.key ?? "")));
    const isSecret = typeof value === "string" && (isNamedSecret || URL_PASSWORD.test(value));
    names.define(name, isSecret ? { secret: value } : { value });
    if (isNamedSecret && typeof value !== "boolean" && value !== null) names.hide(name, pythonText(value));
    else if (!isSecret && isFromEnvironment && reading.context.env[pythonText(entry.key ?? "")] !== undefined)
      names.keepPrivate(name, value);
  }

  const defineSecrets = (group: Record<string, Json>, within: Path): void => {
    for (const [name, entry] of Object.entries(group)) {
      const at = [...within, name];
      if (!hasKeys(entry)) names.define(name, { secret: pythonText(entry) });
      else if (entry.type === "env") names.define(name, { secret: pythonText(fromEnvironment(entry, at, reading)) });
      else if (entry.type !== "vault") defineSecrets(entry, at);
      else
        reading.refuse(
          at,
          `the secret "${name}" needs Vault, which is not supported. Put it in a variable, and write {type: env, key: NAME}.`,
        );
    }
  };
  defineSecrets(experiment.secrets ?? {}, ["secrets"]);
  return { names, dynamic };
}

/** Apart from the values that the config's own requests capture. */
export function capturedAs(name: string): string {
  return `configuration_${name.replace(/\W/g, "_")}`;
}

function fromEnvironment(entry: Json, at: Path, reading: Reading): Json {
  const written = reading.parse(environmentSchema, entry, at);
  if (!written) return null;
  const { key, env_var_type: type } = written;
  const value = reading.context.env[key] ?? written.default;
  if (value === undefined) return reading.refuse(at, `the variable ${key} is not set. Set it.`) ?? null;
  if (typeof value !== "string" || type === undefined || ["str", "string", "bytes"].includes(type)) return value;
  if (type === "bool") return !["false", "0", "no"].includes(value.toLowerCase());
  try {
    if (type === "json") return parseExact(value);
    const number = Number(value.trim() || NaN);
    if (type.startsWith("int") ? Number.isInteger(number) : Number.isFinite(number))
      return Math.abs(number) > Number.MAX_SAFE_INTEGER && JSON_NUMBER.test(value.trim())
        ? exactNumber(value.trim())
        : number;
  } catch {
    // The parser's message would show the value.
  }
  return reading.refuse(at, `the variable ${key} does not hold a value of the type ${type}.`) ?? null;
}
