import * as fc from "fast-check";
import { expect, test } from "vitest";
import { addressNumber, overlaps, parseSubnet } from "../../src/core/subnet.ts";
import { fixedNetworks, planRanges, withMoves } from "../../src/stack/docker/subnets.ts";

function modelWith(network, attachment, scale = 1) {
  return {
    services: { db: { networks: { back: attachment } }, api: { scale, networks: { back: null } } },
    networks: { back: network },
  };
}

const ipam = (...config) => ({ ipam: { config } });
const routedBy = (address) => ({ AuxiliaryAddresses: { DefaultGatewayIPv4: address } });

test.each([
  ["no subnet", {}, null, [{ Subnet: "172.16.0.0/24" }]],
  ["no way out", { internal: true }, null, [{ AuxiliaryAddresses: { hub: "172.16.0.1" } }]],
  ["IPv6", { enable_ipv6: true }, null, [{ Subnet: "172.16.0.0/24" }, { Subnet: "fd63:6861::/64" }]],
  [
    "a free subnet",
    ipam({ subnet: "10.5.0.0/16", gateway: "10.5.0.254" }),
    null,
    [{ Subnet: "10.5.0.0/16", ...routedBy("10.5.0.254") }],
  ],
  [
    "one that is too small",
    ipam({ subnet: "10.5.0.8/29" }),
    null,
    [{ Subnet: "10.5.0.0/28", ...routedBy("10.5.0.9") }],
  ],
  [
    "a static address on an external one",
    { external: true },
    { ipv4_address: "10.7.3.9" },
    [{ Subnet: "10.7.3.0/24" }],
  ],
  [
    "a subnet in use",
    ipam({ subnet: "10.9.0.0/16", ip_range: "10.9.5.0/24", gateway: "10.9.0.254" }),
    null,
    [{ Subnet: "172.16.0.0/16", IPRange: "172.16.5.0/24", ...routedBy("172.16.0.254") }],
  ],
])("a network with %s", (_, network, attachment, configs) => {
  const model = modelWith(network, attachment);
  expect(planRanges(model, "back", [parseSubnet("10.9.1.0/24")]).map(({ config }) => config)).toMatchObject(configs);
  expect(fixedNetworks(model)).toEqual(network.ipam || attachment ? ["back"] : []);
});

test("addresses move wherever the file spells them, and no others do", () => {
  const move = (subnet, by) => ({ from: parseSubnet(subnet), by });
  const environment = {
    A: "pg://10.5.0.2:5432,10.5.1.2",
    B: "10.5.0.0/24",
    C: "http://[fd00::2]:80 at 10:30:00",
    D: "110.5.0.2",
  };
  expect(
    withMoves({ environment }, [move("10.5.0.0/24", 1n << 16n), move("fd00::/64", 1n << 64n)]).environment,
  ).toEqual({
    A: "pg://10.6.0.2:5432,10.5.1.2",
    B: "10.6.0.0/24",
    C: "http://[fd00:0:0:1::2]:80 at 10:30:00",
    D: "110.5.0.2",
  });
});

test("with no range free, the error says what to do", () => {
  expect(() => planRanges(modelWith({}, null), "back", [parseSubnet("0.0.0.0/0")])).toThrow(/network back.*clean/);
});

test("any network gets a free range, with room for every address and none given twice", async () => {
  const subnets = fc
    .tuple(fc.constantFrom("10.5.0.8", "172.16.0.8", "172.16.1.8"), fc.integer({ min: 17, max: 29 }))
    .map((parts) => parts.join("/"));
  await fc.assert(
    fc.property(
      subnets,
      fc.array(subnets, { maxLength: 4 }),
      fc.integer({ min: 1, max: 120 }),
      (subnet, others, scale) => {
        const model = modelWith(ipam({ subnet }), { ipv4_address: subnet.replace(/8\/\d+$/, "14") }, scale);
        const [range] = planRanges(model, "back", others.map(parseSubnet));
        const fixed = withMoves(model, range.move ? [range.move] : []).services.db.networks.back.ipv4_address;
        const addresses = [
          range.router,
          range.config.Gateway,
          fixed,
          ...Array.from({ length: 3 * (scale + 1) + 1 }, range.take),
        ].map(addressNumber);
        expect(others.filter((other) => overlaps(parseSubnet(other), range.subnet))).toEqual([]);
        expect(new Set(addresses).size).toBe(addresses.length);
        expect(addresses.filter((address) => address <= range.subnet.first || address >= range.subnet.last)).toEqual(
          [],
        );
      },
    ),
    { seed: 1 },
  );
});
