import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { folderWith } from "../config/files.ts";
import { docker } from "./project.ts";

/** A socket in front of the engine's, so that the engine can die or hang for one run alone. `rewrite` sees what is sent. */
export async function engineRelay(rewrite = (sent: Buffer) => sent) {
  const engine = docker("context", "inspect", "--format", "{{.Endpoints.docker.Host}}").replace("unix://", "");
  const path = join(folderWith(), "docker.sock");
  const sockets = new Set<Socket>();
  let isHung = false;
  const server = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect({ path: engine, allowHalfOpen: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("data", (bytes) => isHung || to.write(from === near ? rewrite(bytes) : bytes));
      from.on("end", () => to.end()).on("error", () => to.destroy());
    }
  }).listen(path);
  await once(server, "listening");
  const die = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(die);
  return { env: { ...process.env, DOCKER_HOST: `unix://${path}` }, die, hang: () => void (isHung = true) };
}
