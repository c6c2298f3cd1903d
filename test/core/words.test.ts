import { SocketAddress } from "node:net";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { formatDuration, parseDuration } from "../../src/core/duration.ts";
import { allowsHost } from "../../src/core/hosts.ts";
import { addressNumber, addressText, overlaps, parseSubnet, subnetText } from "../../src/core/subnet.ts";
import { suggest } from "../../src/core/suggest.ts";
import { linkEnds, linkName, namesTarget } from "../../src/core/target.ts";
import { pieces, valuesIn, variablesIn } from "../../src/core/template.ts";

test.each([
  [30, 30],
  ["30", 30],
  [" 30S ", 30],
  ["1m30s", 90],
  ["1 min 30 sec", 90],
  ["500ms", 0.5],
  ["1.5h", 5400],
])("%j is %d seconds", (text, seconds) => {
  expect(parseDuration(text)).toBe(seconds);
});

test.each(["", "s", "-1", -1, Infinity, "1m30", "1,5s", "3d", "1s!"])("%j is no duration", (text) => {
  expect(parseDuration(text)).toBeUndefined();
});

test("a duration that we print reads back", async () => {
  await fc.assert(
    fc.property(fc.nat(86_400), (seconds) => {
      expect(parseDuration(formatDuration(seconds))).toBe(seconds);
    }),
    { seed: 1 },
  );
});

test("a template's names", () => {
  const templates = { "{key}": ["{a}{unique}{{b}}{ c }", { deep: "${D}$${E}{a}" }] };
  expect([valuesIn(templates), variablesIn(templates)]).toEqual([["a"], ["D"]]);
});

test("splitting a template with no escape loses nothing", async () => {
  const templates = fc
    .string({ unit: fc.constantFrom("{", "}", "$", "a", "1", " ", "{a}") })
    .filter((text) => !/\{\{\w+\}\}|\$\$\{/.test(text));
  const spelt = (piece) => piece.text ?? (piece.value ? `{${piece.value}}` : `\${${piece.variable}}`);
  await fc.assert(
    fc.property(templates, (text) => {
      expect(pieces(text).map(spelt).join("")).toBe(text);
    }),
    { seed: 1 },
  );
});

test("a link's name holds its ends", () => {
  const ends = { from: "api", to: "dns", port: 53, protocol: "udp" };
  expect([linkName(ends), linkEnds("api -> dns:53/udp"), linkEnds("api")]).toEqual([
    "api -> dns:53/udp",
    ends,
    undefined,
  ]);
});

test("the ways to name a link", () => {
  const patterns = ["db", "api->db", "api -> db:5432", "api", "api -> d", "api -> db:543"];
  expect(patterns.filter((pattern) => namesTarget(pattern, "api -> db:5432"))).toEqual(patterns.slice(0, 3));
});

test("an allowed host is matched by whole labels", () => {
  const hosts = ["a.example.com", "example.org", "example.com", "badexample.com", "a.example.org"];
  expect(hosts.filter((host) => allowsHost(["*.example.com", "example.org"], host))).toEqual(hosts.slice(0, 2));
});

test("subnets", async () => {
  await fc.assert(
    fc.property(fc.ipV4(), fc.ipV6(), fc.integer({ min: 0, max: 32 }), (address, six, prefix) => {
      expect(addressText(addressNumber(address))).toBe(address);
      // Node's own spelling differs only where it embeds an IPv4 address.
      const spelled = new SocketAddress({ address: six, family: "ipv6" }).address;
      if (!spelled.includes(".")) expect(addressText(addressNumber(six))).toBe(spelled);
      const subnet = parseSubnet(`${address}/${prefix}`);
      expect(parseSubnet(subnetText(subnet))).toEqual(subnet);
    }),
    { seed: 1 },
  );
  expect(
    ["192.168.1.255", "192.168.2.0/24", "192.0.0.0/8"].map((other) =>
      overlaps(parseSubnet("192.168.1.7/24"), parseSubnet(other)),
    ),
  ).toEqual([true, false, true]);
});

test("a suggestion is made only when it is near", () => {
  expect(suggest("reddis", ["db", "redis"], "Services")).toBe('Did you mean "redis"? Services: db, redis.');
  expect(suggest("elephant", ["db", "redis"], "Services")).toBe("Services: db, redis.");
});
