// Both families share one numbering, in which an IPv4 address is the IPv6 address that maps it.

/** A range of addresses: `first` is the network's own, and `last` its broadcast address. */
export type Subnet = { first: bigint; last: bigint };

const MAPPED = 0xffffn << 32n;

export function isIpv6(address: string): boolean {
  return address.includes(":");
}

export function isLoopback(address: string): boolean {
  return address.startsWith("127.") || address === "::1";
}

export function addressNumber(address: string): bigint {
  const groups = spelled(isIpv6(address) ? address : `::ffff:${address}`)
    .split("::")
    .map((half) => half.split(":").filter(Boolean));
  const [head = [], tail = []] = groups;
  return [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail].reduce(
    (sum, group) => (sum << 16n) + BigInt(`0x${group}`),
    0n,
  );
}

export function addressText(address: bigint): string {
  if (address >> 32n === MAPPED >> 32n) return [24n, 16n, 8n, 0n].map((shift) => (address >> shift) & 255n).join(".");
  return spelled(address.toString(16).padStart(32, "0").match(/.{4}/g)!.join(":"));
}

/** As the files in `/proc/net` print one: hexadecimal words of four bytes, each little-endian. */
export function kernelAddress(hex: string): string {
  const number = BigInt(`0x${hex.replace(/(..)(..)(..)(..)/g, "$4$3$2$1")}`);
  return addressText(hex.length === 8 ? MAPPED + number : number);
}

/** An address with no prefix length is a range of one. */
export function parseSubnet(cidr: string): Subnet {
  const [address = "", prefix] = cidr.split("/");
  const size = 1n << BigInt(prefix === undefined ? 0 : (isIpv6(address) ? 128 : 32) - Number(prefix));
  return subnetAround(addressNumber(address), size);
}

/** `size` is a power of two. */
export function subnetAround(address: bigint, size: bigint): Subnet {
  const first = (address / size) * size;
  return { first, last: first + size - 1n };
}

export function subnetText(subnet: Subnet): string {
  const address = addressText(subnet.first);
  return `${address}/${(isIpv6(address) ? 128 : 32) - (sizeOf(subnet).toString(2).length - 1)}`;
}

export function sizeOf({ first, last }: Subnet): bigint {
  return last - first + 1n;
}

export function overlaps(a: Subnet, b: Subnet): boolean {
  return a.first <= b.last && b.first <= a.last;
}

/** The one short spelling of an IPv6 address, which is also how sockets name their peers. */
function spelled(address: string): string {
  return new URL(`http://[${address}]`).hostname.slice(1, -1);
}
