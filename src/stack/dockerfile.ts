const ARG = /^\s*ARG\s+(.+?)\s*$/i;
const FROM = /^(\s*FROM\s+(?:--\S+\s+)*)(\S+)(\s+AS\s+(\S+))?(\s*)$/i;
/** In `COPY --from=` and `RUN --mount=type=bind,from=`. */
const FROM_FLAG = /(--from=|--mount=(?:\S+,)?from=)([^\s,]+)/gi;
const VARIABLE = /\$(?:(\w+)|\{(\w+)(?::?-([^}]*))?\})/g;

/** The Dockerfile with each image that it builds on, or copies from, replaced by what `replacement` gives for it, if anything. */
export function withBaseImages(
  text: string,
  buildArgs: Record<string, string | null>,
  replacement: (image: string) => string | undefined,
): string {
  const values = new Map<string, string>();
  const stages = new Set<string>();
  let hasStage = false;
  const expanded = (word: string): string =>
    word
      .replace(/["']/g, "")
      .replace(
        VARIABLE,
        (_, bare?: string, braced?: string, fallback: string = "") => values.get(bare ?? braced!) || fallback,
      );
  const replaced = (word: string): string => {
    const image = expanded(word);
    return (stages.has(image.toLowerCase()) ? undefined : replacement(image)) ?? word;
  };
  return text
    .split("\n")
    .map((line) => {
      // Only an ARG above the first FROM can be used in one.
      for (const definition of (hasStage ? undefined : ARG.exec(line)?.[1]?.split(/\s+/)) ?? []) {
        const [name = "", ...value] = definition.split("=");
        values.set(name, buildArgs[name] ?? expanded(value.join("=")));
      }
      const [, lead, image, naming = "", stage, end] = FROM.exec(line) ?? [];
      if (!image) return line.replace(FROM_FLAG, (_, flag: string, word: string) => flag + replaced(word));
      const rewritten = lead + replaced(image) + naming + end;
      hasStage = true;
      if (stage) stages.add(stage.toLowerCase());
      return rewritten;
    })
    .join("\n");
}
