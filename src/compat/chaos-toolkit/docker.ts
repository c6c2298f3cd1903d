/** The template of a container's name in the private stack, from its name in the user's own. */
export type ContainerFinder = (name: string) => string | undefined;

/**
 * A call of `docker`, up to the end of its command. In a list of arguments a NUL parts the words. A quote opens only at
 * the start of a word or value, since any other closes the `sh -c '...'` that the call stands in.
 */
export const DOCKER_CALL =
  /(?<![\w.$-])(docker(?:-compose)?\0[^]*|docker(?:-compose)?(?=\s)(?:\$\(docker[ -]compose ps\b[^()]*\)|(?<=[\s=])(?:'[^']*'|"[^"]*")|\\\n|[^;&|()`\n])*)/;

const WORD = /["']?\$\([^()]*\)["']?|(?:'[^']*'|"[^"]*"|[^\s\0'"\\])+/g;

const ON_CONTAINERS = "start stop restart kill pause unpause exec inspect logs top stats port wait update".split(" ");
const ON_SERVICES = "start stop restart kill pause unpause exec ps logs top stats port wait cp config ls version".split(
  " ",
);
/** `up` does no more than `start` when it has only these. */
const IDLE_UP_OPTIONS = ["-d", "--detach", "--no-deps", "--no-recreate", "--no-build", "--wait"];
const TAKES_VALUE =
  /^(-[esuwmcn]|--(env|env-file|signal|time|timeout|user|workdir|format|type|tail|since|until|memory|memory-swap|cpus|cpu-shares|restart|pids-limit|file|profile|ansi|progress|project-directory))$/;

export const NAMES_PROJECT =
  "this names a Compose project, which would be your own. Take the name out: the private stack is the default.";

type Word = { text: string; from: number; to: number };

/** The call, rewritten to act on the private stack alone. One that cannot be is refused. */
export function aimDockerCall(call: string, find: ContainerFinder, refuse: (reason: string) => void): string {
  const words = [...call.matchAll(/^docker(-compose)?\0/.test(call) ? /[^\0]+/g : WORD)].map(({ 0: raw, index }) => ({
    text: raw.replace(/["']/g, ""),
    from: index,
    to: index + raw.length,
  }));
  const edits = new Map<Word, string>();
  const [program, first] = words;
  const reason =
    program!.text === "docker-compose" || first?.text === "compose"
      ? aimCompose(words.slice(first?.text === "compose" ? 2 : 1), edits)
      : aimContainers(words.slice(first?.text === "container" ? 2 : 1), find, edits);
  if (reason !== undefined) refuse(reason);
  return [...edits]
    .toSorted(([a], [b]) => b.from - a.from)
    .reduce((text, [{ from, to }, replacement]) => text.slice(0, from) + replacement + text.slice(to), call);
}

/** Compose learns of the private stack from its environment, and only these options could overrule that. */
function aimCompose(words: Word[], edits: Map<Word, string>): string | undefined {
  const [verb] = operands(words, /^-[fp]$/);
  if (!verb) return undefined;
  const options = words.slice(0, words.indexOf(verb));
  if (options.some(({ text }) => /^(-p|--project-name)/.test(text))) return NAMES_PROJECT;
  if (ON_SERVICES.includes(verb.text)) return undefined;

  const upOptions = words.slice(options.length).filter(({ text }) => text.startsWith("-"));
  if (verb.text !== "up" || upOptions.some(({ text }) => !IDLE_UP_OPTIONS.includes(text)))
    return `\`docker compose ${verb.text}\` would change what the private stack is made of. Use stop, kill, start or restart.`;
  // `up` may replace a container, and the new one would be a stranger to the hub.
  edits.set(verb, "start");
  for (const option of upOptions) edits.set(option, "");
  return undefined;
}

function aimContainers([verb, ...words]: Word[], find: ContainerFinder, edits: Map<Word, string>): string | undefined {
  if (!verb || ["version", "--version", "info"].includes(verb.text)) return undefined;
  if (!ON_CONTAINERS.includes(verb.text))
    return `\`docker ${verb.text}\` could reach past the private stack. Use \`docker compose\` with a service's name, or a fault in a scenario.`;
  const shortWithValue = { stop: /^-t$/, restart: /^-t$/, inspect: /^-f$/ }[verb.text];
  const named = operands(words, shortWithValue).slice(0, ["exec", "top", "port"].includes(verb.text) ? 1 : Infinity);
  if (named.length === 0) return `\`docker ${verb.text}\` names no container here. Name one of the stack.`;
  for (const word of named.filter(({ text }) => !/^\$\(docker[ -]compose ps\b/.test(text))) {
    const container = find(word.text);
    if (container === undefined)
      return `"${word.text}" is not a container of the stack, so it is not ours to touch. Name a service, or its container_name.`;
    edits.set(word, container);
  }
  return undefined;
}

/** The words that are no option, option's value or redirection. */
function operands(words: Word[], alsoTakesValue: RegExp | undefined): Word[] {
  return words.filter(({ text }, index) => {
    const before = words[index - 1]?.text ?? "";
    return (
      !/^(-|\d?[<>])/.test(text) &&
      !TAKES_VALUE.test(before) &&
      !alsoTakesValue?.test(before) &&
      !/^\d?[<>]+$/.test(before)
    );
  });
}
