import { once } from "node:events";
import { createServer } from "node:https";
import { expect, onTestFinished, test } from "vitest";
import { certificate } from "../certificate.ts";
import { clientOf } from "./rig.ts";

const SERVER = certificate("shop.test", "DNS:shop.test,IP:192.0.2.1");
const CLIENT = certificate("client");
const ADVICE = "tls.verify";

test.each([
  ["a trusted name", "shop.test", { ca: SERVER.cert }, "shop.test "],
  ["a trusted address, with no SNI", "192.0.2.1", { ca: SERVER.cert }, "false "],
  ["a client certificate", "shop.test", { ca: SERVER.cert, ...CLIENT }, "shop.test client"],
  ["no check", "localhost", { rejectUnauthorized: false }, "localhost "],
  ["an unknown authority", "shop.test", {}, ADVICE],
  ["another name", "localhost", { ca: SERVER.cert }, ADVICE],
  ["another address", "192.0.2.2", { ca: SERVER.cert }, ADVICE],
])("%s", async (_, host, tls, outcome) => {
  const seen = [];
  const server = createServer({ ...SERVER, requestCert: true, rejectUnauthorized: false }, ({ socket }, response) => {
    seen.push(`${socket.servername} ${socket.getPeerCertificate().subject?.CN ?? ""}`);
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  // The port is published, so the socket goes to loopback whatever the host.
  const { mismatch } = await clientOf([server.address()], { tls, origin: `https://${host}` }).send({ path: "/" });
  if (outcome === ADVICE) expect([seen, mismatch.evidence.join()]).toEqual([[], expect.stringContaining(ADVICE)]);
  else expect([seen, mismatch]).toEqual([[outcome], undefined]);
});
