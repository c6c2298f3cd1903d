import type { FormerFinding } from "../../core/run-history.ts";

export type MarkdownOptions = {
  /** Tells stacks apart. */
  name?: string;
  artifactUrl?: string;
  /** A shell line that fetches the artifact to where the replay commands expect it. */
  download?: string;
  /** What the pull request's last comment had, and this run shows to be fixed. */
  lastPush?: { sha: string; fixed: FormerFinding[] };
  mostChars?: number;
};
