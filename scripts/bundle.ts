// Rebuilds dist/.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";

const ROOT = join(import.meta.dirname, "..");

/** The notices that the licences of the bundled libraries ask us to pass on. */
function licencesOf(moduleIds: string[]): string {
  const folders = new Set(moduleIds.flatMap((id) => /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id) ?? []));
  const notices = [...folders].map((folder) => {
    const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Record<string, string>;
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [name, license, ...files.toSorted().map((file) => readFileSync(join(folder, file), "utf8"))].join("\n");
  });
  return [...new Set(notices)].toSorted().join("\n\n");
}

rmSync(join(ROOT, "dist"), { recursive: true, force: true });
for (const name of ["action", "cli", "hub"]) {
  const dir = join(ROOT, "dist", name);
  const { output } = await build({
    cwd: ROOT,
    input: { index: `src/${name}/main.ts` },
    platform: "node",
    // GitHub's runner has no newer Node, and the hub runs on the binary that starts it.
    transform: { target: "node24" },
    output: { dir, format: "esm", chunkFileNames: "[name].js", comments: false },
  });
  const moduleIds = output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
  writeFileSync(join(dir, "licenses.txt"), licencesOf(moduleIds));
}
