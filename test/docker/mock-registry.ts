import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { onTestFinished } from "vitest";

/** Less than our first wait, and longer than the engine's own second try takes. */
const OUTAGE_MS = 900;
const TYPE = "application/vnd.docker";

const digestOf = (bytes: Buffer) => `sha256:${createHash("sha256").update(bytes).digest("hex")}`;
const json = (value: object) => Buffer.from(JSON.stringify(value));

/** Has an empty image under every name but `missing`, and answers 503 for a moment when a name is first asked for. */
export async function mockRegistry() {
  const tar = Buffer.alloc(1024);
  const layer = gzipSync(tar);
  const architecture = process.arch === "x64" ? "amd64" : process.arch;
  const config = json({ architecture, os: "linux", config: {}, rootfs: { type: "layers", diff_ids: [digestOf(tar)] } });
  const entry = (kind: string, bytes: Buffer) => ({
    mediaType: `${TYPE}.${kind}`,
    size: bytes.length,
    digest: digestOf(bytes),
  });
  const mediaType = `${TYPE}.distribution.manifest.v2+json`;
  const manifest = json({
    schemaVersion: 2,
    mediaType,
    config: entry("container.image.v1+json", config),
    layers: [entry("image.rootfs.diff.tar.gzip", layer)],
  });
  const asked: Record<string, number[]> = {};
  const server = createServer((request, response) => {
    const [, , name, kind, wanted] = request.url!.split("/");
    if (!kind) return void response.end("{}");
    (asked[name] ??= []).push(performance.now());
    if (name === "missing")
      return void response
        .writeHead(404, { "content-type": "application/json" })
        .end(json({ errors: [{ code: "MANIFEST_UNKNOWN", message: "manifest unknown" }] }));
    if (performance.now() - asked[name][0] < OUTAGE_MS) return void response.writeHead(503).end();
    const body = [config, layer].find((blob) => digestOf(blob) === wanted) ?? manifest;
    response
      .writeHead(200, {
        "content-type": mediaType,
        "content-length": body.length,
        "docker-content-digest": digestOf(body),
      })
      .end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { host: `127.0.0.1:${(server.address() as AddressInfo).port}`, asked };
}
