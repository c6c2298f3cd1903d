import dnsPacket from "dns-packet";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { queryFate, readQuery } from "../../src/relay/faults/dns.ts";

const RCODES = { truncated: 0, "empty-answer": 0, "random-a": 0, "serv-fail": 2, "nx-domain": 3, refused: 5 };

const hostName = fc.array(fc.stringMatching(/^[\w-]{1,63}$/), { minLength: 1, maxLength: 3 }).map((it) => it.join("."));
const query = fc
  .record({ id: fc.nat(0xffff), name: hostName, type: fc.constantFrom("A", "AAAA", "SRV"), hasEdns: fc.boolean() })
  .map(({ id, name, type, hasEdns }) =>
    dnsPacket.encode({
      id,
      flags: dnsPacket.RECURSION_DESIRED,
      questions: [{ name, type }],
      additionals: hasEdns ? [{ type: "OPT", name: ".", udpPayloadSize: 1232 }] : [],
    }),
  );
const forge = (read, fault) => queryFate({ type: "dns", ...fault }, read, () => "192.0.2.1");

test("a forged answer has its query's id and question, and its case's code", async () => {
  await fc.assert(
    fc.property(query, fc.constantFrom(...Object.keys(RCODES)), (bytes, kind) => {
      const { answer } = forge(readQuery(bytes), { case: kind });
      const { id, questions } = dnsPacket.decode(bytes);
      const hasRecord = kind === "random-a" && questions[0].type === "A";
      expect(dnsPacket.decode(answer)).toMatchObject({
        type: "response",
        id,
        questions,
        flag_tc: kind === "truncated",
        answers: hasRecord ? [{ name: questions[0].name, data: "192.0.2.1" }] : [],
      });
      expect(answer[3] & 15).toBe(RCODES[kind]);
    }),
    { seed: 1 },
  );
});

test("a fault with a name hits it in any case, with or without the last dot, and hits no other", async () => {
  await fc.assert(
    fc.property(query, (bytes) => {
      const read = readQuery(bytes);
      const { name } = read.question;
      expect(forge(read, { case: "refused", name: `${name.toUpperCase()}.` })).toBeDefined();
      expect(forge(read, { case: "refused", name: `a.${name}` })).toBeUndefined();
    }),
    { seed: 1 },
  );
});
