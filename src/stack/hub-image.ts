import { createHash } from "node:crypto";
import { createReadStream, existsSync, realpathSync, statSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { Readable } from "node:stream";
import { pack } from "tar-stream";
import { StackError } from "../model/errors.ts";
import { runProcess } from "../workload/process.ts";
import { type CliOptions, docker } from "./docker-cli.ts";
import { type Engine, labelled, unlessStatus } from "./engine.ts";

const REPOSITORY = "chaos-action-hub";
const LABEL = "chaos-action.hub";
/** For a machine whose own programs cannot run in a container. It has BusyBox's `ip`. */
const STOCK_IMAGE = "node:24-alpine";
const LIBRARY_PATH = "/usr/local/lib/hub";
const IPTABLES_PLUG_INS = ["libxt_standard.so", "libxt_tcp.so", "libipt_REJECT.so", "libip6t_REJECT.so"];

/** An image with `node`, `ip` and `iptables`, made from this machine's own so that nothing is pulled. It is kept for the next run. */
export async function hubImage(engine: Engine, options: CliOptions): Promise<string> {
  const folders = [...(options.env.PATH ?? "").split(delimiter), "/usr/sbin", "/sbin"];
  const ip = process.platform === "linux" ? folders.map((folder) => join(folder, "ip")).find(existsSync) : undefined;
  // Only `refuse` uses it, and can do without. Under a name that it does not know, its first argument says which family to serve.
  const iptables = folders.map((folder) => join(folder, "iptables-nft")).find(existsSync);
  const programs = ip
    ? {
        node: realpathSync(process.execPath),
        ip: realpathSync(ip),
        ...(iptables && { xtables: realpathSync(iptables) }),
      }
    : undefined;
  const identity = Object.entries(programs ?? {}).map(([name, path]) => [
    name,
    path,
    statSync(path).size,
    statSync(path).mtimeMs,
  ]);
  const tag = createHash("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 12);
  const image = programs ? `${REPOSITORY}:${tag}` : STOCK_IMAGE;
  if (await engine.call<object>("GET", `/images/${image}/json`).catch(unlessStatus(404))) return image;

  if (programs) {
    const query = {
      fromSrc: "-",
      repo: REPOSITORY,
      tag,
      changes: [
        `LABEL ${LABEL}=${tag}`,
        `ENV PATH=/usr/local/bin LD_LIBRARY_PATH=${LIBRARY_PATH} XTABLES_LIBDIR=${LIBRARY_PATH}`,
      ],
    };
    const { body } = await engine.open("POST", "/images/create", {
      query,
      tar: archive(await filesFor(programs, options)),
      signal: options.signal,
    });
    const progress = await body.text();
    if (progress.includes('"errorDetail"'))
      throw new StackError(`Docker could not import the hub's image: ${progress.trim()}`);
  } else {
    await docker(`docker pull ${STOCK_IMAGE}`, ["pull", "--quiet", STOCK_IMAGE], options);
  }
  return image;
}

/** Removes the kept images that no container uses, and names them. */
export async function removeHubImages(engine: Engine): Promise<string[]> {
  const images = await engine.call<{ Id: string; RepoTags: string[] | null }[]>("GET", "/images/json", {
    query: { filters: labelled(LABEL) },
  });
  const removed = images.map(async ({ Id, RepoTags }) =>
    (await engine.call<object>("DELETE", `/images/${Id}`).catch(unlessStatus(404, 409)))
      ? [`image ${RepoTags?.[0] ?? Id}`]
      : [],
  );
  return (await Promise.all(removed)).flat();
}

/** Paths in the image, each with the file of this machine that goes there. */
async function filesFor(programs: Record<string, string>, options: CliOptions): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const [name, path] of Object.entries(programs)) {
    files.set(`/usr/local/bin/${name}`, path);
    const listing = (await runProcess(["ldd", path], options)).stdout.bytes().toString();
    // The loader is listed by its path, and must be at it. A library may come from anywhere, so we gather them.
    for (const [, wanted = "", found = wanted] of listing.matchAll(/^\s*(\S+)(?: => (.+))? \(0x/gm)) {
      if (found.startsWith("/")) files.set(wanted.startsWith("/") ? wanted : `${LIBRARY_PATH}/${wanted}`, found);
      // `ldd` does not list the plug-ins of `iptables`, which lie beside its library.
      const plugIns = wanted.startsWith("libxtables.")
        ? IPTABLES_PLUG_INS.map((plugIn) => join(dirname(found), "xtables", plugIn))
        : [];
      for (const plugIn of plugIns.filter(existsSync)) files.set(`${LIBRARY_PATH}/${basename(plugIn)}`, plugIn);
    }
  }
  return files;
}

function archive(files: Map<string, string>): Readable {
  const tar = pack();
  const fill = async (): Promise<void> => {
    for (const [name, source] of files) {
      const entry = tar.entry({ name: name.slice(1), size: statSync(source).size, mode: 0o755 });
      for await (const chunk of createReadStream(source, { highWaterMark: 2 ** 20 })) entry.write(chunk as Buffer);
      entry.end(undefined);
    }
    tar.finalize();
  };
  fill().catch((error: Error) => tar.destroy(error));
  return Readable.from(tar);
}
