import { createHash } from "node:crypto";
import { createReadStream, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { release } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { Readable } from "node:stream";
import { pack } from "tar-stream";
import { StackError } from "../../core/errors.ts";
import { runProcess } from "../../workload/process.ts";
import { type CliOptions, docker } from "./docker-cli.ts";
import { type Engine, labelled, unlessStatus } from "./engine.ts";
import { mayPullPass, withRetries } from "./retry.ts";

const REPOSITORY = "chaos-action-hub";
const LABEL = "chaos-action.hub";
/** For a machine whose own programs cannot run in a container. It has BusyBox's `ip`, and no `iptables`. */
const STOCK_IMAGE = "node:26-alpine";
const LIBRARY_PATH = "/usr/local/lib/hub";
/** Which file holds which differs from one release of `iptables` to the next. */
const IPTABLES_PLUG_INS =
  /^lib(xt|ipt|ip6t)_(standard|tcp|udp|addrtype|conntrack|hashlimit|REJECT|MASQUERADE|D?NAT)\.so$/;

/** An image with `node`, `ip` and `iptables`: this machine's own where they run, so that nothing is pulled. It is kept for the next run. */
export async function hubImage(engine: Engine, options: CliOptions): Promise<string> {
  const own = await ownImage(engine, options);
  if (!own && !(await exists(engine, STOCK_IMAGE)))
    await withRetries(
      () => docker(`docker pull ${STOCK_IMAGE}`, ["pull", "--quiet", STOCK_IMAGE], options),
      mayPullPass,
      options.signal,
    );
  return own ?? STOCK_IMAGE;
}

async function ownImage(engine: Engine, options: CliOptions): Promise<string | undefined> {
  const folders = [...(options.env.PATH ?? "").split(delimiter), "/usr/sbin", "/sbin"];
  const [ip, ldd, iptables] = ["ip", "ldd", "iptables-nft"].map((name) =>
    folders.map((folder) => join(folder, name)).find(existsSync),
  );
  if (!ip || !ldd) return undefined;
  const programs = {
    node: realpathSync(process.execPath),
    ip: realpathSync(ip),
    // Under a name that it does not know, its first argument says which program to be.
    ...(iptables && { xtables: realpathSync(iptables) }),
  };
  const identity = Object.entries(programs).map(([name, path]) => [
    name,
    path,
    statSync(path).size,
    statSync(path).mtimeMs,
  ]);
  const tag = createHash("sha256")
    .update(JSON.stringify([identity, IPTABLES_PLUG_INS.source]))
    .digest("hex")
    .slice(0, 12);
  const image = `${REPOSITORY}:${tag}`;
  if (!(await exists(engine, image))) await importImage(engine, tag, await filesFor(programs, options), options);
  return (await canRun(engine, image, options)) ? image : undefined;
}

async function exists(engine: Engine, image: string): Promise<boolean> {
  return Boolean(await engine.call<object>("GET", `/images/${image}/json`).catch(unlessStatus(404)));
}

async function importImage(
  engine: Engine,
  tag: string,
  files: Map<string, string>,
  { signal }: CliOptions,
): Promise<void> {
  const changes = [
    `LABEL ${LABEL}=${tag}`,
    `ENV PATH=/usr/local/bin LD_LIBRARY_PATH=${LIBRARY_PATH} XTABLES_LIBDIR=${LIBRARY_PATH}`,
  ];
  const query = { fromSrc: "-", repo: REPOSITORY, tag, changes };
  const { body } = await engine.open("POST", "/images/create", { query, tar: archive(files), signal });
  const progress = await body.text();
  if (progress.includes('"errorDetail"'))
    throw new StackError(`Docker could not import the hub's image: ${progress.trim()}`);
}

/** The programs run on this kernel already. On an engine with another, such as one in a virtual machine, we try them. */
async function canRun(engine: Engine, image: string, options: CliOptions): Promise<boolean> {
  const { KernelVersion } = await engine.call<{ KernelVersion: string }>("GET", "/version");
  if (KernelVersion === release()) return true;
  const script = 'child_process.execFileSync("ip", ["link"])';
  const run = ["docker", "run", "--rm", "--network", "none", "--pull", "never", image, "node", "--eval", script];
  return (await runProcess(run, options)).exitCode === 0;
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
      const folder = join(dirname(found), "xtables");
      const plugIns = wanted.startsWith("libxtables.") && existsSync(folder) ? readdirSync(folder) : [];
      for (const plugIn of plugIns.filter((file) => IPTABLES_PLUG_INS.test(file)))
        files.set(`${LIBRARY_PATH}/${plugIn}`, join(folder, plugIn));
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
