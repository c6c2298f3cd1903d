import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:https";
import { describe, expect, onTestFinished, test } from "vitest";
import { sendHttp } from "../../src/workload/http.ts";
import { Collector, MOST_OUTPUT_BYTES } from "../../src/workload/output.ts";
import { certificate } from "../certificate.ts";
import { requestOf } from "../config/files.ts";
import { clientOf, serve } from "./rig.ts";

const redirecting = (status, location) => (call, response) =>
  call.url === "/" ? response.writeHead(status, { location }).end() : response.end();
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

describe("what is sent", () => {
  test.each([
    [{ json: { id: "{id}" } }, "application/json", '{"id":7}'],
    [{ form: { q: "a b&é", id: "{id}" } }, "application/x-www-form-urlencoded", "q=a+b%26%C3%A9&id=7"],
    [{ body: "<a>{id}</a>", headers: { "Content-Type": "text/xml" } }, "text/xml", "<a>7</a>"],
  ])("%j", async (written, type, body) => {
    const server = await serve();
    await clientOf([server]).send({ method: "POST", ...written }, { id: 7 });
    expect(server.seen).toMatchObject([{ method: "POST", headers: { "content-type": type }, body }]);
  });

  test("{unique} is one value in a request, and another in the next", async () => {
    const server = await serve();
    const { send } = clientOf([server]);
    const written = { method: "PUT", path: "/{unique}", body: "{unique}", capture: { ref: "request.unique" } };
    const refs = [(await send(written)).captures.ref, (await send(written)).captures.ref] as string[];
    expect(server.seen).toMatchObject(refs.map((ref) => ({ url: `/${ref}`, body: ref })));
    expect(refs[0]).not.toBe(refs[1]);
  });

  test("cookies are kept for each user, and a probe has none", async () => {
    const server = await serve(({ url }, response) =>
      response.setHeader("set-cookie", `sid=${url.slice(1)}; Path=/`).end(),
    );
    const { client, send } = clientOf([server]);
    await send({ path: "/first" });
    await client.fork().send(requestOf({ path: "/forked" }), {});
    expect(await client.probe(`http://localhost:${server.port}/probe`, 20)).toBe(200);
    await send({ path: "/last" });
    expect(server.seen.map(({ headers }) => headers.cookie)).toEqual([undefined, "sid=first", undefined, "sid=first"]);
  });

  test("a missing value sends nothing", async () => {
    const server = await serve();
    expect((await clientOf([server]).send({ path: "/{id}" })).mismatch).toMatchObject({
      kind: "template_error",
      message: "GET /{id}: missing scenario state 'id'",
    });
    expect(server.seen).toEqual([]);
  });
});

describe("addresses", () => {
  test("a published port leads to this stack, under the user's Host", async () => {
    const [users, ours] = [await serve(), await serve()];
    await clientOf([{ ...ours, hostPort: users.port }]).send({});
    expect(ours.seen).toMatchObject([{ headers: { host: `localhost:${users.port}` } }]);
    expect(users.seen).toEqual([]);
  });

  test.each(["localhost", "127.0.0.1", "127.1", "localhost.", "[::ffff:127.0.0.1]"])(
    "a port on %s that the stack does not publish is refused, whatever is allowed",
    async (host) => {
      const [users, ours] = [await serve(), await serve()];
      const { mismatch } = await clientOf([ours], { allowHosts: ["*"] }).send({
        path: `http://${host}:${users.port}/`,
      });
      expect(mismatch.evidence[0]).toContain(`the stack does not publish port ${users.port}`);
      expect(users.seen).toEqual([]);
    },
  );
});

describe("redirects", () => {
  test("are a miss unless followed", async () => {
    const { mismatch } = await clientOf([await serve(redirecting(302, "/login?next=a"))]).send({});
    expect(mismatch.message).toBe("GET / expected 2xx, got 302");
    expect(mismatch.evidence.at(-1)).toContain("It redirects to /login.");
  });

  test.each([
    [303, "GET", ""],
    [307, "POST", "a"],
  ])("a %i goes on as %s", async (status, method, body) => {
    const server = await serve(redirecting(status, "/next"));
    await clientOf([server]).send({
      method: "POST",
      body: "a",
      headers: { authorization: "mine" },
      follow_redirects: true,
    });
    expect(server.seen[1]).toMatchObject({ method, body, url: "/next", headers: { authorization: "mine" } });
  });

  test("carry no header or cookie of ours to another host", async () => {
    const other = await serve();
    const server = await serve((_, response) =>
      response.writeHead(302, { location: `http://127.0.0.1:${other.port}/`, "set-cookie": "sid=abcd" }).end(),
    );
    await clientOf([server, other]).send({
      headers: { authorization: "a", cookie: "b=c", "x-tenant": "d" },
      follow_redirects: true,
    });
    expect(Object.keys(other.seen[0].headers).toSorted()).toEqual(["accept", "connection", "host", "user-agent"]);
  });

  test("carry no body to another host", async () => {
    const other = await serve();
    const server = await serve(redirecting(307, `http://127.0.0.1:${other.port}/`));
    const { result } = await clientOf([server, other]).send({
      method: "POST",
      form: { password: "abcd" },
      follow_redirects: true,
    });
    expect([result.status, other.seen]).toEqual([307, []]);
  });

  test("show our client certificate to no other host", async () => {
    const tls = { ...certificate("mine"), rejectUnauthorized: false };
    const shown = [];
    const server = createServer({ ...tls, requestCert: true }, (request, response) => {
      shown.push(request.socket.getPeerCertificate().subject?.CN);
      const location = { "/": "/same", "/same": "https://127.0.0.1/other" }[request.url];
      response.writeHead(location ? 302 : 200, location && { location }).end();
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => void server.close());
    const ports = [{ service: "web", port: 443, localPort: server.address().port }];
    const call = { method: "GET", url: "https://localhost/", headers: {}, followRedirects: true };
    await sendHttp(call, { ports, allowHosts: [], tls }, undefined, AbortSignal.timeout(20_000));
    expect(shown).toEqual(["mine", "mine", undefined]);
  });

  test("in a loop end after ten", async () => {
    const server = await serve(redirecting(302, "/"));
    expect((await clientOf([server]).send({ follow_redirects: true })).result.status).toBe(302);
    expect(server.seen).toHaveLength(11);
  });
});

describe("bad answers", () => {
  test("a body with no end is no answer", async () => {
    const { result, mismatch } = await clientOf([await serve((_, response) => response.write("more"))]).send({
      timeout: 0.2,
    });
    expect(result).toMatchObject({ hung: true, unavailable: true, request_error: "no answer within 0.2s" });
    expect(mismatch.message).toBe("GET / got no answer");
  });

  test("a health URL with no end still gives its status", async () => {
    const server = await serve((_, response) => response.write("more"));
    expect(await clientOf([server]).client.probe(`http://localhost:${server.port}/`, 20)).toBe(200);
  });

  test("a body that is cut off is no answer, and no hang", async () => {
    const server = await serve((_, response) =>
      response.writeHead(200, { "content-length": 9 }).write("half", () => response.destroy()),
    );
    expect(await clientOf([server]).send({})).toMatchObject({
      mismatch: { kind: "request_error" },
      result: { hung: false },
    });
  });

  test("a huge body is hashed whole, and not kept", async () => {
    const body = Buffer.alloc(MOST_OUTPUT_BYTES + 2 ** 20, "a");
    const { result, mismatch } = await clientOf([await serve((_, response) => response.end(body))]).send({
      expect_json: { a: 1 },
    });
    expect(result.body_sha256).toBe(sha256(body));
    expect(mismatch.evidence[1]).toContain("over the limit of 16 MiB");
    expect(new Collector().add(Buffer.from("a")).add(body).bytes().length).toBeLessThanOrEqual(MOST_OUTPUT_BYTES);
  });

  test("corrupting flips the first byte of our copy", async () => {
    const { result } = await clientOf([await serve()]).send({}, {}, { corrupt: true });
    expect(result).toMatchObject({ original_body_sha256: sha256("{}"), body_sha256: sha256(Buffer.of(0x84, 0x7d)) });
  });

  test("a miss captures nothing", async () => {
    const { captures, mismatch } = await clientOf([await serve()]).send({ capture: { all: "json", id: "json.id" } });
    expect([captures, mismatch.kind]).toEqual([{}, "capture_error"]);
  });

  test("a cancel is not the app's failure", async () => {
    const cancel = new AbortController();
    const server = await serve(() => cancel.abort(new Error("Cancelled.")));
    await expect(clientOf([server], { signal: cancel.signal }).send({})).rejects.toThrow("Cancelled.");
  });
});

test("secrets that the app echoes reach neither the record nor the evidence", async () => {
  const [variable, token, cookie, stray] = [
    "planted/variable+1",
    "planted-token-2",
    "planted-cookie-3",
    "planted-stray-4",
  ];
  const server = await serve((call, response) => {
    if (call.url === "/login") return response.setHeader("set-cookie", `sid=${cookie}`).end(JSON.stringify({ token }));
    response
      .writeHead(500, { "x-echo": `${call.url} ${call.headers.cookie}` })
      .end(JSON.stringify({ refresh_token: stray, echo: [call.url, call.body, call.headers.cookie, btoa(call.body)] }));
  });
  const { send } = clientOf([server], { variables: { KEY: variable } });
  const login = await send({ path: "/login", capture: { token: "json.token" } });
  const failed = await send(
    { method: "POST", path: "/?a=${KEY}&b={token}", json: { note: "${KEY} {token}" } },
    login.captures,
  );
  expect(server.seen[1].body).toBe(JSON.stringify({ note: `${variable} ${token}` }));
  expect(failed.sent.json_body).toEqual({ note: "${KEY} <redacted>" });
  expect(failed.mismatch.evidence[0]).toContain("answered 500");
  // The raw answer is only for the sender to take hashes of.
  const { answer: _answer, ...recorded } = failed;
  expect(JSON.stringify([login.sent, login.result, recorded])).not.toMatch(/planted|cGxhbnRl|YW50ZW|bGFudGVk/);
});

describe("commands", () => {
  test("one on the host gets the stack's variables, and its output is captured", async () => {
    const { captures } = await clientOf([]).send(
      { run: "echo $CHAOS_BASE_URL $CHAOS_ACKED {id}", capture: { said: "stdout" } },
      { id: 7 },
      { env: { CHAOS_ACKED: "none" } },
    );
    expect(captures).toEqual({ said: "here none 7" });
  });

  test("a wrong exit shows standard error", async () => {
    const { mismatch } = await clientOf([]).send({ name: "c", run: "echo oops >&2; exit 4" });
    expect(mismatch).toMatchObject({
      message: '"c" expected exit code 0, got 4',
      evidence: ['"c" exited 4', "Standard error: oops"],
    });
  });

  test("one that does not end is ended", async () => {
    expect((await clientOf([]).send({ run: "sleep 600 & wait", timeout: 0.1 })).result).toMatchObject({
      hung: true,
      request_error: "no answer within 0.1s",
    });
  });

  test("a service that is down gives no answer, and keeps a name that is also a password", async () => {
    const { send } = clientOf([], { exec: async () => undefined, variables: { PASSWORD: "postgres" } });
    const { result } = await send({ run: "true", service: "postgres" });
    expect(result).toMatchObject({ unavailable: true, request_error: "postgres is not running" });
  });
});
