import { sha256 } from "../core/hashes.ts";
import { isForbidden, type Octokit } from "./api.ts";

type Post = { body?: string | null; user: { login: string; type: string } | null };

/** GitHub takes 65,536 in a comment or an issue; the rest is room for the marker. */
export const MOST_POST_CHARS = 64_000;

/** The hidden first line of our comment or issue. A hash, since a name could be long or end the HTML comment. */
export function markerOf(name: string): string {
  return `<!-- chaos-action ${sha256(name).slice(0, 16)} -->`;
}

/** The comment or issue that we wrote for this `name`. Anyone can paste the marker, so the author counts too. */
export async function findOurs<Item extends Post>(
  octokit: Octokit,
  posts: Item[],
  name: string,
): Promise<Item | undefined> {
  const marker = markerOf(name);
  const marked = posts.filter(({ body }) => body?.startsWith(marker));
  const login = marked.length > 0 ? await ownLogin(octokit) : undefined;
  return marked.find(({ user }) => (login === undefined ? user?.type === "Bot" : user?.login === login));
}

/** Undefined for the workflow's token and an app's: they may not ask, and write as a bot. */
async function ownLogin(octokit: Octokit): Promise<string | undefined> {
  try {
    return (await octokit.rest.users.getAuthenticated()).data.login;
  } catch (error) {
    if (isForbidden(error)) return undefined;
    throw error;
  }
}
