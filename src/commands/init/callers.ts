import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Document, parseDocument } from "yaml";
import { UsageError } from "../../core/errors.ts";
import { packagePath } from "../../stack/bundles.ts";

/** `folder` is the config's, from the top of the repository, and empty at the top. */
export type CallerPlace = { folder: string; defaultBranch: string };

export type Callers = { files: { name: string; text: string }[]; repository: string; ref: string };

const JOB = ["jobs", "chaos"];
const COPY_ME = /^# Copy this file to \S+ It /;

/** The callers in workflows/, made to fit one stack of one repository, and where they find the Action. */
export function callersFor(place: CallerPlace): Callers {
  if (/\$\{\{|\p{Cc}/u.test(place.folder))
    throw new UsageError(
      `${place.folder}: a workflow cannot name this folder, since it holds \${{ or a control character. Rename it.`,
    );
  const dir = packagePath("workflows");
  const documents = readdirSync(dir).map((name) => ({
    name,
    document: parseDocument(readFileSync(join(dir, name), "utf8").replace(COPY_ME, "# This workflow ")),
  }));
  const uses = String(documents[0]!.document.getIn([...JOB, "uses"]));
  const [, repository = "", ref = ""] = /^([^/]+\/[^/]+)\/.*@(.+)$/.exec(uses)!;
  const slug = place.folder.replace(/[^\p{L}\p{N}_.]+/gu, "-");
  const files = documents.map(({ name, document }) => {
    fit(document, place, slug);
    const text = document.toString({ lineWidth: 0, flowCollectionPadding: false });
    return { name: slug ? name.replace(/\.yml$/, `-${slug}.yml`) : name, text };
  });
  return { files, repository, ref };
}

/** A repository may hold several stacks. Each needs a name and a concurrency group of its own, or their runs would cancel each other. */
function fit(document: Document, { folder, defaultBranch }: CallerPlace, slug: string): void {
  const change = (path: (string | number)[], value: (old: string | undefined) => string): void =>
    document.setIn(path, value(document.getIn(path) as string | undefined));
  const branch = ["on", "push", "branches", 0];
  // A branch filter is a pattern, and these are the only special characters that a branch's name may hold.
  if (document.hasIn(branch)) change(branch, () => defaultBranch.replace(/[+!]/g, "\\$&"));
  if (folder === "") return;
  change(["name"], (name) => `${name} (${folder})`);
  change(["concurrency", "group"], (group) => `${group}-${slug}`);
  change([...JOB, "with", "name"], (name) => (name ? `${folder} ${name}` : folder));
  change([...JOB, "with", "working-directory"], () => folder);
}
