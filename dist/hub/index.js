import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { readFileSync, statfsSync, writeSync } from "node:fs";
import { EventEmitter, once, setMaxListeners } from "node:events";
import { createSocket } from "node:dgram";
import { Socket, connect, createServer } from "node:net";
import { execFile } from "node:child_process";
import { networkInterfaces } from "node:os";
import { promisify } from "node:util";
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { lookup } from "node:dns/promises";
// \0rolldown/runtime.js
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJSMin = (cb, mod) => () => (mod || (cb((mod = { exports: {} }).exports, mod, mod.exports), cb = null), mod.exports);
var __copyProps = (to, from, except, desc) => {
	if (from && typeof from === "object" || typeof from === "function") {
		for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) {
			desc = __getOwnPropDesc(from, key);
			__defProp(to, key, {
				get: desc && desc.get && !desc.configurable ? desc.get : () => from[key],
				enumerable: !desc || desc.enumerable
			});
		}
	}
	return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp(target, "default", {
	value: mod,
	enumerable: true
}) : target, mod));
var __require = (() => createRequire(import.meta.url))();
// src/core/errors.ts
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
// src/core/hub.ts
const HOST_NETWORK = "host";
// src/core/subnet.ts
const MAPPED = 65535n << 32n;
function isIpv6(address) {
	return address.includes(":");
}
function isLoopback(address) {
	return address.startsWith("127.") || address === "::1";
}
function addressNumber(address) {
	const [head = [], tail = []] = spelled(isIpv6(address) ? address : `::ffff:${address}`).split("::").map((half) => half.split(":").filter(Boolean));
	return [
		...head,
		...Array(8 - head.length - tail.length).fill("0"),
		...tail
	].reduce((sum, group) => (sum << 16n) + BigInt(`0x${group}`), 0n);
}
function addressText(address) {
	if (address >> 32n === MAPPED >> 32n) return [
		24n,
		16n,
		8n,
		0n
	].map((shift) => address >> shift & 255n).join(".");
	return spelled(address.toString(16).padStart(32, "0").match(/.{4}/g).join(":"));
}
function kernelAddress(hex) {
	const number = BigInt(`0x${hex.replace(/(..)(..)(..)(..)/g, "$4$3$2$1")}`);
	return addressText(hex.length === 8 ? MAPPED + number : number);
}
function parseSubnet(cidr) {
	const [address = "", prefix] = cidr.split("/");
	const size = 1n << BigInt(prefix === void 0 ? 0 : (isIpv6(address) ? 128 : 32) - Number(prefix));
	return subnetAround(addressNumber(address), size);
}
function subnetAround(address, size) {
	const first = address / size * size;
	return {
		first,
		last: first + size - 1n
	};
}
function overlaps(a, b) {
	return a.first <= b.last && b.first <= a.last;
}
function spelled(address) {
	return new URL(`http://[${address}]`).hostname.slice(1, -1);
}
// src/core/target.ts
const LINK_NAME = /^(\S+) -> (\S+):(\d+)(\/udp)?$/;
function linkName({ from, to, port, protocol }) {
	return `${from} -> ${to}:${port}${protocol === "udp" ? "/udp" : ""}`;
}
function linkEnds(target) {
	const match = LINK_NAME.exec(target);
	return match ? {
		from: match[1],
		to: match[2],
		port: Number(match[3]),
		protocol: match[4] ? "udp" : "tcp"
	} : void 0;
}
// src/hub/bypasses.ts
function findBypasses(directory, tables, { inodes, calledPorts }) {
	const listeners = new Map([...tables].map(([namespace, rows]) => [namespace, new Map(rows.filter((row) => row.isListening).map((row) => [`${row.protocol}/${row.port}`, row]))]));
	const ownerOf = (namespace) => directory.peers.find(({ id }) => id === namespace);
	const holderOf = ({ inode }) => directory.peers.find(({ id }) => inodes[id]?.includes(inode));
	const realPeerAt = (address) => {
		const place = directory.at(address);
		return place?.endpoint.address === address ? place.peer : void 0;
	};
	const serverOf = (namespace, protocol, port) => {
		const listener = listeners.get(namespace)?.get(`${protocol}/${port}`);
		if (!listener) return void 0;
		const peer = holderOf(listener) ?? ownerOf(namespace);
		if (peer) return {
			peer,
			port
		};
		return directory.peers.flatMap((publisher) => publisher.published.filter((entry) => entry.protocol === protocol && entry.hostPort === port).map((entry) => ({
			peer: publisher,
			port: entry.port
		})))[0];
	};
	const neighbourOf = (namespace, callee, port) => {
		if (namespace === "host" && calledPorts.includes(port)) return void 0;
		const others = directory.peers.filter((peer) => peer.namespace === namespace && peer !== callee.peer && peer.pid !== null);
		return others.length > 1 ? "?" : others[0]?.service;
	};
	const endsOf = (namespace, row) => {
		const { protocol, address, port, remoteAddress, remotePort, inode } = row;
		const isWithin = isLoopback(remoteAddress) || remoteAddress === address;
		if (listeners.get(namespace)?.has(`${protocol}/${port}`)) {
			const callee = serverOf(namespace, protocol, port);
			const closedFrom = callee && inode === 0 ? neighbourOf(namespace, callee, port) : void 0;
			return [isWithin ? closedFrom : realPeerAt(remoteAddress)?.service, callee];
		}
		if (isWithin) {
			const callee = serverOf(namespace, protocol, remotePort);
			return [callee && inode === 0 ? neighbourOf(namespace, callee, remotePort) : holderOf(row)?.service, callee];
		}
		const beyond = directory.holds(remoteAddress) ? realPeerAt(remoteAddress)?.namespace : HOST_NETWORK;
		return [(holderOf(row) ?? ownerOf(namespace))?.service, beyond === void 0 ? void 0 : serverOf(beyond, protocol, remotePort)];
	};
	const links = new Set();
	for (const [namespace, rows] of tables) for (const row of rows.filter(({ remotePort }) => remotePort > 0)) {
		const [from, callee] = endsOf(namespace, row);
		if (from && callee && from !== callee.peer.service) links.add(linkName({
			from,
			to: callee.peer.service,
			port: callee.port,
			protocol: row.protocol
		}));
	}
	return [...links].toSorted();
}
// src/hub/directory.ts
var Directory = class {
	peers;
	networks;
	#byAddress = new Map();
	#byName = new Map();
	#changes = new EventEmitter().setMaxListeners(0);
	constructor(networks, peers) {
		this.networks = networks;
		this.peers = peers.map((peer) => ({
			...peer,
			pid: null,
			hasStarted: false,
			shadow: 0,
			usedAtMs: 0
		}));
		for (const peer of this.peers) for (const endpoint of peer.endpoints) {
			const place = {
				peer,
				endpoint
			};
			for (const address of [endpoint.address, ...endpoint.shadows]) this.#byAddress.set(address, place);
			for (const name of endpoint.names) this.#byName.set(name, [...this.#byName.get(name) ?? [], place]);
		}
	}
	update(id, pid) {
		const peer = this.peers.find((candidate) => candidate.id === id);
		if (!peer) return void 0;
		peer.pid = pid;
		peer.hasStarted ||= pid !== null;
		this.#changes.emit("change");
		return peer;
	}
	async until(holds, mostMs) {
		if (holds()) return;
		const signal = AbortSignal.timeout(mostMs);
		while (!holds() && !signal.aborted) await once(this.#changes, "change", { signal }).catch(() => void 0);
	}
	at(address) {
		return this.#byAddress.get(address);
	}
	caller(address) {
		const peer = this.at(address)?.peer;
		return {
			peer,
			networks: peer ? peer.endpoints.flatMap(({ network }) => this.networks.filter(({ name }) => name === network)) : this.networks.filter(({ subnet }) => overlaps(parseSubnet(subnet), parseSubnet(address)))
		};
	}
	holds(address) {
		return this.#byAddress.has(address) || this.networks.some(({ hubAddress }) => hubAddress === address);
	}
	noteUse(addresses, forMs = 0) {
		for (const address of addresses) {
			const peer = this.at(address ?? "")?.peer;
			if (peer) peer.usedAtMs = Math.max(peer.usedAtMs, performance.now() + forMs);
		}
	}
	find({ peer, networks }, name) {
		const places = this.#byName.get(peer && Object.hasOwn(peer.aliases, name) ? peer.aliases[name] : name);
		const shared = networks.find((network) => places?.some(({ endpoint }) => endpoint.network === network.name));
		return places?.filter(({ endpoint }) => endpoint.network === shared?.name);
	}
};
function areNeighbours(a, b) {
	return a.network === b.network && isIpv6(a.address) === isIpv6(b.address);
}
function shadowOf({ peer, endpoint }) {
	return endpoint.shadows[peer.shadow];
}
const UPSTREAM_WAIT_MS = 4e3;
async function serveDns(host, answer) {
	const udp = createSocket("udp4").on("message", (query, { address, port }) => {
		answer(query, address, "udp").then((reply) => reply && udp.send(reply, port, address, () => void 0));
	});
	const tcp = createServer((socket) => {
		const from = socket.remoteAddress ?? "";
		socket.on("error", () => socket.destroy());
		onMessage(socket, (query) => void answer(query, from, "tcp").then((reply) => reply && socket.write(framed(reply))));
	});
	await Promise.all([once(udp.bind(53, host), "listening"), once(tcp.listen(53, host), "listening")]);
}
function askUpstream(query, server, protocol, localAddress) {
	const signal = AbortSignal.timeout(UPSTREAM_WAIT_MS);
	return new Promise((resolve) => {
		const giveUp = () => resolve(void 0);
		if (protocol === "tcp") {
			const socket = connect({
				host: server,
				port: 53,
				localAddress,
				signal
			}).on("error", giveUp).on("close", giveUp);
			onMessage(socket, resolve);
			socket.write(framed(query));
		} else {
			const socket = createSocket({
				type: isIpv6(server) ? "udp6" : "udp4",
				signal
			}).on("error", giveUp).on("close", giveUp).on("message", resolve);
			socket.bind({ address: localAddress }, () => socket.send(query, 53, server, (error) => error && giveUp()));
		}
	});
}
function framed(message) {
	return Buffer.concat([Buffer.of(message.length >> 8, message.length & 255), message]);
}
function onMessage(socket, handle) {
	let pending = Buffer.alloc(0);
	socket.on("data", (chunk) => {
		pending = Buffer.concat([pending, chunk]);
		while (pending.length >= 2 && pending.length >= 2 + pending.readUInt16BE(0)) {
			const end = 2 + pending.readUInt16BE(0);
			handle(pending.subarray(2, end));
			pending = pending.subarray(end);
		}
	});
}
// src/hub/ip.ts
async function ip(...args) {
	return (await promisify(execFile)("ip", args)).stdout;
}
async function ownAddresses(hubAddress, addresses) {
	const device = Object.entries(networkInterfaces()).find(([, held]) => held?.some(({ address }) => address === hubAddress))?.[0];
	if (!device) throw new Error(`no interface has the address ${hubAddress}`);
	for (const address of addresses) await ip("addr", "replace", address, "dev", device, ...isIpv6(address) ? ["nodad"] : []);
}
// src/hub/iptables.ts
const run = promisify(execFile);
const PROGRAM = {
	4: "iptables",
	6: "ip6tables"
};
function familyOf$1(address) {
	return isIpv6(address) ? 6 : 4;
}
async function iptables(family, ...args) {
	return (await run("xtables", [PROGRAM[family], ...args])).stdout;
}
async function changeTables(family, tables) {
	const running = run("xtables", [`${PROGRAM[family]}-restore`, "--noflush"]);
	const lines = Object.entries(tables).flatMap(([table, rules]) => [
		`*${table}`,
		...rules,
		"COMMIT"
	]);
	running.child.stdin?.on("error", () => void 0).end(`${lines.join("\n")}\n`);
	await running;
}
// src/hub/abilities.ts
const UNUSED = "127.0.0.254";
async function findUnavailableFaults() {
	const reject = `INPUT -s ${UNUSED} -p tcp --dport 1 --syn -j REJECT --reject-with tcp-reset`.split(" ");
	const drop = `pref 32000 from ${UNUSED} ipproto 6 dport 1 blackhole`.split(" ");
	const tries = [{
		fault: "refuse",
		why: "the hub has no iptables that works on this engine, and nothing else can refuse one caller's connections",
		tried: iptables(4, "-I", ...reject).then(() => iptables(4, "-D", ...reject))
	}, {
		fault: "partition",
		why: "the hub's ip cannot drop packets by port on this engine, which takes iproute2 and Linux 4.17",
		tried: ip("rule", "add", ...drop).then(() => ip("rule", "del", ...drop))
	}];
	const results = await Promise.allSettled(tries.map(({ tried }) => tried));
	return tries.filter((_, index) => results[index].status === "rejected").map(({ fault, why }) => ({
		fault,
		why
	}));
}
// node_modules/pure-rand/lib/esm/distribution/uniformFloat64.js
const scale26 = 1.4901161193847656e-8;
const scale53 = 11102230246251565e-32;
const mask1 = 67108863;
const mask2 = 0x7ffffff;
function uniformFloat64(rng) {
	const value1 = rng.next() & mask1;
	const value2 = rng.next() & mask2;
	return value1 * scale26 + value2 * scale53;
}
// node_modules/pure-rand/lib/esm/distribution/uniformInt.js
function uniformIntInternal(rng, rangeSize) {
	const MaxAllowed = rangeSize > 2 ? ~~(4294967296 / rangeSize) * rangeSize : 4294967296;
	let deltaV = rng.next() + 0x80000000;
	while (deltaV >= MaxAllowed) deltaV = rng.next() + 0x80000000;
	return deltaV % rangeSize;
}
function fromNumberToArrayInt64(out, n) {
	if (n < 0) {
		const posN = -n;
		out.sign = -1;
		out.data[0] = ~~(posN / 4294967296);
		out.data[1] = posN >>> 0;
	} else {
		out.sign = 1;
		out.data[0] = ~~(n / 4294967296);
		out.data[1] = n >>> 0;
	}
	return out;
}
function substractArrayInt64(out, arrayIntA, arrayIntB) {
	const lowA = arrayIntA.data[1];
	const highA = arrayIntA.data[0];
	const signA = arrayIntA.sign;
	const lowB = arrayIntB.data[1];
	const highB = arrayIntB.data[0];
	const signB = arrayIntB.sign;
	out.sign = 1;
	if (signA === 1 && signB === -1) {
		const low = lowA + lowB;
		const high = highA + highB + (low > 0xffffffff ? 1 : 0);
		out.data[0] = high >>> 0;
		out.data[1] = low >>> 0;
		return out;
	}
	let lowFirst = lowA;
	let highFirst = highA;
	let lowSecond = lowB;
	let highSecond = highB;
	if (signA === -1) {
		lowFirst = lowB;
		highFirst = highB;
		lowSecond = lowA;
		highSecond = highA;
	}
	let reminderLow = 0;
	let low = lowFirst - lowSecond;
	if (low < 0) {
		reminderLow = 1;
		low = low >>> 0;
	}
	out.data[0] = highFirst - highSecond - reminderLow;
	out.data[1] = low;
	return out;
}
function uniformArrayIntInternal(rng, out, rangeSize) {
	const maxIndex0 = rangeSize[0] + 1;
	out[0] = uniformIntInternal(rng, maxIndex0);
	out[1] = uniformIntInternal(rng, 4294967296);
	while (out[0] >= rangeSize[0] && (out[0] !== rangeSize[0] || out[1] >= rangeSize[1])) {
		out[0] = uniformIntInternal(rng, maxIndex0);
		out[1] = uniformIntInternal(rng, 4294967296);
	}
	return out;
}
const safeNumberMaxSafeInteger = Number.MAX_SAFE_INTEGER;
const sharedA = {
	sign: 1,
	data: [0, 0]
};
const sharedB = {
	sign: 1,
	data: [0, 0]
};
const sharedC = {
	sign: 1,
	data: [0, 0]
};
const sharedData = [0, 0];
function uniformLargeIntInternal(rng, from, to, rangeSize) {
	const rangeSizeArrayIntValue = rangeSize <= safeNumberMaxSafeInteger ? fromNumberToArrayInt64(sharedC, rangeSize) : substractArrayInt64(sharedC, fromNumberToArrayInt64(sharedA, to), fromNumberToArrayInt64(sharedB, from));
	if (rangeSizeArrayIntValue.data[1] === 0xffffffff) {
		rangeSizeArrayIntValue.data[0] += 1;
		rangeSizeArrayIntValue.data[1] = 0;
	} else rangeSizeArrayIntValue.data[1] += 1;
	uniformArrayIntInternal(rng, sharedData, rangeSizeArrayIntValue.data);
	return sharedData[0] * 4294967296 + sharedData[1] + from;
}
function uniformInt(rng, from, to) {
	const rangeSize = to - from;
	if (rangeSize <= 0xffffffff) return uniformIntInternal(rng, rangeSize + 1) + from;
	return uniformLargeIntInternal(rng, from, to, rangeSize);
}
// node_modules/pure-rand/lib/esm/generator/xoroshiro128plus.js
const jumps = [
	0xd8f554a5,
	0xdf900294,
	0x4b3201fc,
	386426335
];
var XoroShiro128Plus = class XoroShiro128Plus {
	constructor(s01, s00, s11, s10) {
		this.s01 = s01;
		this.s00 = s00;
		this.s11 = s11;
		this.s10 = s10;
	}
	clone() {
		return new XoroShiro128Plus(this.s01, this.s00, this.s11, this.s10);
	}
	next() {
		const out = this.s00 + this.s10 | 0;
		const a0 = this.s10 ^ this.s00;
		const a1 = this.s11 ^ this.s01;
		const s00 = this.s00;
		const s01 = this.s01;
		this.s00 = s00 << 24 ^ s01 >>> 8 ^ a0 ^ a0 << 16;
		this.s01 = s01 << 24 ^ s00 >>> 8 ^ a1 ^ (a1 << 16 | a0 >>> 16);
		this.s10 = a1 << 5 ^ a0 >>> 27;
		this.s11 = a0 << 5 ^ a1 >>> 27;
		return out;
	}
	jump() {
		let ns01 = 0;
		let ns00 = 0;
		let ns11 = 0;
		let ns10 = 0;
		let s01 = this.s01;
		let s00 = this.s00;
		let s11 = this.s11;
		let s10 = this.s10;
		for (let i = 0; i !== 4; ++i) {
			const ji = jumps[i];
			for (let mask = 1; mask; mask <<= 1) {
				if (ji & mask) {
					ns01 ^= s01;
					ns00 ^= s00;
					ns11 ^= s11;
					ns10 ^= s10;
				}
				const a0 = s10 ^ s00;
				const a1 = s11 ^ s01;
				const s00_ = s00;
				const s01_ = s01;
				s00 = s00_ << 24 ^ s01_ >>> 8 ^ a0 ^ a0 << 16;
				s01 = s01_ << 24 ^ s00_ >>> 8 ^ a1 ^ (a1 << 16 | a0 >>> 16);
				s10 = a1 << 5 ^ a0 >>> 27;
				s11 = a0 << 5 ^ a1 >>> 27;
			}
		}
		this.s01 = ns01;
		this.s00 = ns00;
		this.s11 = ns11;
		this.s10 = ns10;
	}
	getState() {
		return [
			this.s01,
			this.s00,
			this.s11,
			this.s10
		];
	}
};
function xoroshiro128plusFromState(state) {
	if (!(state.length === 4)) throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");
	return new XoroShiro128Plus(state[0], state[1], state[2], state[3]);
}
// src/core/random.ts
function randomStream(seed, ...purpose) {
	const digest = createHash("sha256").update(JSON.stringify([seed, ...purpose])).digest();
	const generator = xoroshiro128plusFromState([
		0,
		4,
		8,
		12
	].map((offset) => digest.readInt32BE(offset)));
	return {
		float: () => uniformFloat64(generator),
		below: (n) => uniformInt(generator, 0, n - 1)
	};
}
// src/relay/busy-poll.ts
const GAP_MS$1 = .1;
const neverSignalled = new Int32Array(new SharedArrayBuffer(4));
let lastReadAtMs = -1e400;
let polling = false;
function noteRead() {
	const nowMs = performance.now();
	if (!polling && nowMs - lastReadAtMs < GAP_MS$1) {
		polling = true;
		setImmediate(poll);
	}
	lastReadAtMs = nowMs;
}
function napUnlessBusy() {
	if (!polling) Atomics.wait(neverSignalled, 0, 0, GAP_MS$1);
}
function poll() {
	polling = performance.now() - lastReadAtMs < GAP_MS$1;
	if (polling) setImmediate(poll);
}
// src/relay/alarm.ts
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const WATCHED_MS = 2;
const FEWEST_IN_A_HERD = 16;
var Alarm = class Alarm {
	static #watched = new Set();
	static #isWatching = false;
	static #nextLook;
	static #setCount = 0;
	#ring;
	#atMs = 1e400;
	#timer;
	constructor(ring) {
		this.#ring = ring;
	}
	set(atMs) {
		this.clear();
		this.#atMs = atMs;
		if (atMs === 1e400) return;
		Alarm.#setCount += 1;
		const leftMs = atMs - performance.now();
		if (leftMs >= WATCHED_MS) this.#timer = setTimeout(() => this.set(atMs), Math.min(Math.floor(leftMs) - 1, LONGEST_TIMER_MS));
		else {
			Alarm.#watched.add(this);
			Alarm.#watchNextTurn();
		}
	}
	clear() {
		if (this.#atMs === 1e400) return;
		this.#atMs = 1e400;
		Alarm.#setCount -= 1;
		clearTimeout(this.#timer);
		Alarm.#watched.delete(this);
	}
	static #watchNextTurn() {
		if (Alarm.#isWatching || Alarm.#watched.size === 0) return;
		Alarm.#isWatching = true;
		setImmediate(() => Alarm.#watch());
	}
	static #watch() {
		Alarm.#isWatching = false;
		clearTimeout(Alarm.#nextLook);
		const nowMs = performance.now();
		const due = [...Alarm.#watched].filter((alarm) => alarm.#atMs <= nowMs).toSorted((a, b) => a.#atMs - b.#atMs);
		for (const alarm of due) {
			if (alarm.#atMs > nowMs) continue;
			alarm.clear();
			alarm.#ring();
		}
		if (Alarm.#watched.size === 0) return;
		if (Alarm.#setCount < FEWEST_IN_A_HERD) Alarm.#nextLook = setTimeout(() => Alarm.#watchNextTurn(), 1);
		else {
			if (due.length === 0) napUnlessBusy();
			Alarm.#watchNextTurn();
		}
	}
};
async function sleepUntil(atMs, signal) {
	if (signal.aborted) return;
	await new Promise((resolve) => {
		const wake = () => {
			alarm.clear();
			signal.removeEventListener("abort", wake);
			resolve();
		};
		const alarm = new Alarm(wake);
		alarm.set(atMs);
		signal.addEventListener("abort", wake);
	});
}
// node_modules/dns-packet/types.js
var require_types = __commonJSMin(((exports) => {
	exports.toString = function(type) {
		switch (type) {
			case 1: return "A";
			case 10: return "NULL";
			case 28: return "AAAA";
			case 18: return "AFSDB";
			case 42: return "APL";
			case 257: return "CAA";
			case 60: return "CDNSKEY";
			case 59: return "CDS";
			case 37: return "CERT";
			case 5: return "CNAME";
			case 49: return "DHCID";
			case 32769: return "DLV";
			case 39: return "DNAME";
			case 48: return "DNSKEY";
			case 43: return "DS";
			case 55: return "HIP";
			case 13: return "HINFO";
			case 45: return "IPSECKEY";
			case 25: return "KEY";
			case 36: return "KX";
			case 29: return "LOC";
			case 15: return "MX";
			case 35: return "NAPTR";
			case 2: return "NS";
			case 47: return "NSEC";
			case 50: return "NSEC3";
			case 51: return "NSEC3PARAM";
			case 12: return "PTR";
			case 46: return "RRSIG";
			case 17: return "RP";
			case 24: return "SIG";
			case 6: return "SOA";
			case 99: return "SPF";
			case 33: return "SRV";
			case 44: return "SSHFP";
			case 32768: return "TA";
			case 249: return "TKEY";
			case 52: return "TLSA";
			case 250: return "TSIG";
			case 16: return "TXT";
			case 252: return "AXFR";
			case 251: return "IXFR";
			case 41: return "OPT";
			case 255: return "ANY";
		}
		return "UNKNOWN_" + type;
	};
	exports.toType = function(name) {
		switch (name.toUpperCase()) {
			case "A": return 1;
			case "NULL": return 10;
			case "AAAA": return 28;
			case "AFSDB": return 18;
			case "APL": return 42;
			case "CAA": return 257;
			case "CDNSKEY": return 60;
			case "CDS": return 59;
			case "CERT": return 37;
			case "CNAME": return 5;
			case "DHCID": return 49;
			case "DLV": return 32769;
			case "DNAME": return 39;
			case "DNSKEY": return 48;
			case "DS": return 43;
			case "HIP": return 55;
			case "HINFO": return 13;
			case "IPSECKEY": return 45;
			case "KEY": return 25;
			case "KX": return 36;
			case "LOC": return 29;
			case "MX": return 15;
			case "NAPTR": return 35;
			case "NS": return 2;
			case "NSEC": return 47;
			case "NSEC3": return 50;
			case "NSEC3PARAM": return 51;
			case "PTR": return 12;
			case "RRSIG": return 46;
			case "RP": return 17;
			case "SIG": return 24;
			case "SOA": return 6;
			case "SPF": return 99;
			case "SRV": return 33;
			case "SSHFP": return 44;
			case "TA": return 32768;
			case "TKEY": return 249;
			case "TLSA": return 52;
			case "TSIG": return 250;
			case "TXT": return 16;
			case "AXFR": return 252;
			case "IXFR": return 251;
			case "OPT": return 41;
			case "ANY": return 255;
			case "*": return 255;
		}
		if (name.toUpperCase().startsWith("UNKNOWN_")) return parseInt(name.slice(8));
		return 0;
	};
}));
// node_modules/dns-packet/rcodes.js
var require_rcodes = __commonJSMin(((exports) => {
	exports.toString = function(rcode) {
		switch (rcode) {
			case 0: return "NOERROR";
			case 1: return "FORMERR";
			case 2: return "SERVFAIL";
			case 3: return "NXDOMAIN";
			case 4: return "NOTIMP";
			case 5: return "REFUSED";
			case 6: return "YXDOMAIN";
			case 7: return "YXRRSET";
			case 8: return "NXRRSET";
			case 9: return "NOTAUTH";
			case 10: return "NOTZONE";
			case 11: return "RCODE_11";
			case 12: return "RCODE_12";
			case 13: return "RCODE_13";
			case 14: return "RCODE_14";
			case 15: return "RCODE_15";
		}
		return "RCODE_" + rcode;
	};
	exports.toRcode = function(code) {
		switch (code.toUpperCase()) {
			case "NOERROR": return 0;
			case "FORMERR": return 1;
			case "SERVFAIL": return 2;
			case "NXDOMAIN": return 3;
			case "NOTIMP": return 4;
			case "REFUSED": return 5;
			case "YXDOMAIN": return 6;
			case "YXRRSET": return 7;
			case "NXRRSET": return 8;
			case "NOTAUTH": return 9;
			case "NOTZONE": return 10;
			case "RCODE_11": return 11;
			case "RCODE_12": return 12;
			case "RCODE_13": return 13;
			case "RCODE_14": return 14;
			case "RCODE_15": return 15;
		}
		return 0;
	};
}));
// node_modules/dns-packet/opcodes.js
var require_opcodes = __commonJSMin(((exports) => {
	exports.toString = function(opcode) {
		switch (opcode) {
			case 0: return "QUERY";
			case 1: return "IQUERY";
			case 2: return "STATUS";
			case 3: return "OPCODE_3";
			case 4: return "NOTIFY";
			case 5: return "UPDATE";
			case 6: return "OPCODE_6";
			case 7: return "OPCODE_7";
			case 8: return "OPCODE_8";
			case 9: return "OPCODE_9";
			case 10: return "OPCODE_10";
			case 11: return "OPCODE_11";
			case 12: return "OPCODE_12";
			case 13: return "OPCODE_13";
			case 14: return "OPCODE_14";
			case 15: return "OPCODE_15";
		}
		return "OPCODE_" + opcode;
	};
	exports.toOpcode = function(code) {
		switch (code.toUpperCase()) {
			case "QUERY": return 0;
			case "IQUERY": return 1;
			case "STATUS": return 2;
			case "OPCODE_3": return 3;
			case "NOTIFY": return 4;
			case "UPDATE": return 5;
			case "OPCODE_6": return 6;
			case "OPCODE_7": return 7;
			case "OPCODE_8": return 8;
			case "OPCODE_9": return 9;
			case "OPCODE_10": return 10;
			case "OPCODE_11": return 11;
			case "OPCODE_12": return 12;
			case "OPCODE_13": return 13;
			case "OPCODE_14": return 14;
			case "OPCODE_15": return 15;
		}
		return 0;
	};
}));
// node_modules/dns-packet/classes.js
var require_classes = __commonJSMin(((exports) => {
	exports.toString = function(klass) {
		switch (klass) {
			case 1: return "IN";
			case 2: return "CS";
			case 3: return "CH";
			case 4: return "HS";
			case 255: return "ANY";
		}
		return "UNKNOWN_" + klass;
	};
	exports.toClass = function(name) {
		switch (name.toUpperCase()) {
			case "IN": return 1;
			case "CS": return 2;
			case "CH": return 3;
			case "HS": return 4;
			case "ANY": return 255;
		}
		return 0;
	};
}));
// node_modules/dns-packet/optioncodes.js
var require_optioncodes = __commonJSMin(((exports) => {
	exports.toString = function(type) {
		switch (type) {
			case 1: return "LLQ";
			case 2: return "UL";
			case 3: return "NSID";
			case 5: return "DAU";
			case 6: return "DHU";
			case 7: return "N3U";
			case 8: return "CLIENT_SUBNET";
			case 9: return "EXPIRE";
			case 10: return "COOKIE";
			case 11: return "TCP_KEEPALIVE";
			case 12: return "PADDING";
			case 13: return "CHAIN";
			case 14: return "KEY_TAG";
			case 26946: return "DEVICEID";
		}
		if (type < 0) return null;
		return `OPTION_${type}`;
	};
	exports.toCode = function(name) {
		if (typeof name === "number") return name;
		if (!name) return -1;
		switch (name.toUpperCase()) {
			case "OPTION_0": return 0;
			case "LLQ": return 1;
			case "UL": return 2;
			case "NSID": return 3;
			case "OPTION_4": return 4;
			case "DAU": return 5;
			case "DHU": return 6;
			case "N3U": return 7;
			case "CLIENT_SUBNET": return 8;
			case "EXPIRE": return 9;
			case "COOKIE": return 10;
			case "TCP_KEEPALIVE": return 11;
			case "PADDING": return 12;
			case "CHAIN": return 13;
			case "KEY_TAG": return 14;
			case "DEVICEID": return 26946;
			case "OPTION_65535": return 65535;
		}
		const m = name.match(/_(\d+)$/);
		if (m) return parseInt(m[1], 10);
		return -1;
	};
}));
// node_modules/@leichtgewicht/ip-codec/index.cjs
var require_ip_codec = __commonJSMin(((exports, module) => {
	var define;
	var ipCodec = (function(exports) {
		"use strict";
		Object.defineProperty(exports, "__esModule", { value: true });
		exports.decode = decode;
		exports.encode = encode;
		exports.familyOf = familyOf;
		exports.name = void 0;
		exports.sizeOf = sizeOf;
		exports.v6 = exports.v4 = void 0;
		const v4Regex = /^(\d{1,3}\.){3,3}\d{1,3}$/;
		const v4Size = 4;
		const v6Regex = /^(::)?(((\d{1,3}\.){3}(\d{1,3}){1})?([0-9a-f]){0,4}:{0,2}){1,8}(::)?$/i;
		const v6Size = 16;
		const v4 = {
			name: "v4",
			size: v4Size,
			isFormat: (ip) => v4Regex.test(ip),
			encode(ip, buff, offset) {
				offset = ~~offset;
				buff = buff || new Uint8Array(offset + v4Size);
				const max = ip.length;
				let n = 0;
				for (let i = 0; i < max;) {
					const c = ip.charCodeAt(i++);
					if (c === 46) {
						buff[offset++] = n;
						n = 0;
					} else n = n * 10 + (c - 48);
				}
				buff[offset] = n;
				return buff;
			},
			decode(buff, offset) {
				offset = ~~offset;
				return `${buff[offset++]}.${buff[offset++]}.${buff[offset++]}.${buff[offset]}`;
			}
		};
		exports.v4 = v4;
		const v6 = {
			name: "v6",
			size: v6Size,
			isFormat: (ip) => ip.length > 0 && v6Regex.test(ip),
			encode(ip, buff, offset) {
				offset = ~~offset;
				let end = offset + v6Size;
				let fill = -1;
				let hexN = 0;
				let decN = 0;
				let prevColon = true;
				let useDec = false;
				buff = buff || new Uint8Array(offset + v6Size);
				for (let i = 0; i < ip.length; i++) {
					let c = ip.charCodeAt(i);
					if (c === 58) {
						if (prevColon) {
							if (fill !== -1) {
								if (offset < end) buff[offset] = 0;
								if (offset < end - 1) buff[offset + 1] = 0;
								offset += 2;
							} else if (offset < end) fill = offset;
						} else {
							if (useDec === true) {
								if (offset < end) buff[offset] = decN;
								offset++;
							} else {
								if (offset < end) buff[offset] = hexN >> 8;
								if (offset < end - 1) buff[offset + 1] = hexN & 255;
								offset += 2;
							}
							hexN = 0;
							decN = 0;
						}
						prevColon = true;
						useDec = false;
					} else if (c === 46) {
						if (offset < end) buff[offset] = decN;
						offset++;
						decN = 0;
						hexN = 0;
						prevColon = false;
						useDec = true;
					} else {
						prevColon = false;
						if (c >= 97) c -= 87;
						else if (c >= 65) c -= 55;
						else {
							c -= 48;
							decN = decN * 10 + c;
						}
						hexN = (hexN << 4) + c;
					}
				}
				if (prevColon === false) {
					if (useDec === true) {
						if (offset < end) buff[offset] = decN;
						offset++;
					} else {
						if (offset < end) buff[offset] = hexN >> 8;
						if (offset < end - 1) buff[offset + 1] = hexN & 255;
						offset += 2;
					}
				} else if (fill === 0) {
					if (offset < end) buff[offset] = 0;
					if (offset < end - 1) buff[offset + 1] = 0;
					offset += 2;
				} else if (fill !== -1) {
					offset += 2;
					for (let i = Math.min(offset - 1, end - 1); i >= fill + 2; i--) buff[i] = buff[i - 2];
					buff[fill] = 0;
					buff[fill + 1] = 0;
					fill = offset;
				}
				if (fill !== offset && fill !== -1) {
					if (offset > end - 2) offset = end - 2;
					while (end > fill) buff[--end] = offset < end && offset > fill ? buff[--offset] : 0;
				} else while (offset < end) buff[offset++] = 0;
				return buff;
			},
			decode(buff, offset) {
				offset = ~~offset;
				let result = "";
				for (let i = 0; i < v6Size; i += 2) {
					if (i !== 0) result += ":";
					result += (buff[offset + i] << 8 | buff[offset + i + 1]).toString(16);
				}
				return result.replace(/(^|:)0(:0)*:0(:|$)/, "$1::$3").replace(/:{3,4}/, "::");
			}
		};
		exports.v6 = v6;
		exports.name = "ip";
		function sizeOf(ip) {
			if (v4.isFormat(ip)) return v4.size;
			if (v6.isFormat(ip)) return v6.size;
			throw Error(`Invalid ip address: ${ip}`);
		}
		function familyOf(string) {
			return sizeOf(string) === v4.size ? 1 : 2;
		}
		function encode(ip, buff, offset) {
			offset = ~~offset;
			const size = sizeOf(ip);
			if (typeof buff === "function") buff = buff(offset + size);
			if (size === v4.size) return v4.encode(ip, buff, offset);
			return v6.encode(ip, buff, offset);
		}
		function decode(buff, offset, length) {
			offset = ~~offset;
			length = length || buff.length - offset;
			if (length === v4.size) return v4.decode(buff, offset, length);
			if (length === v6.size) return v6.decode(buff, offset, length);
			throw Error(`Invalid buffer size needs to be ${v4.size} for v4 or ${v6.size} for v6.`);
		}
		return "default" in exports ? exports.default : exports;
	})({});
	if (typeof define === "function" && define.amd) define([], function() {
		return ipCodec;
	});
	else if (typeof module === "object" && typeof exports === "object") module.exports = ipCodec;
}));
// src/relay/faults/dns.ts
var import_dns_packet = __toESM(__commonJSMin(((exports) => {
	const Buffer = __require("buffer").Buffer;
	const types = require_types();
	const rcodes = require_rcodes();
	const opcodes = require_opcodes();
	const classes = require_classes();
	const optioncodes = require_optioncodes();
	const ip = require_ip_codec();
	const QUERY_FLAG = 0;
	const RESPONSE_FLAG = 32768;
	const FLUSH_MASK = 32768;
	const NOT_FLUSH_MASK = -32769;
	const QU_MASK = 32768;
	const NOT_QU_MASK = -32769;
	const name = exports.name = {};
	name.encode = function(str, buf, offset, { mail = false } = {}) {
		if (!buf) buf = Buffer.alloc(name.encodingLength(str));
		if (!offset) offset = 0;
		const oldOffset = offset;
		const n = str.replace(/^\.|\.$/gm, "");
		if (n.length) {
			let list = [];
			if (mail) {
				let localPart = "";
				n.split(".").forEach((label) => {
					if (label.endsWith("\\")) localPart += (localPart.length ? "." : "") + label.slice(0, -1);
					else if (list.length === 0 && localPart.length) list.push(localPart + "." + label);
					else list.push(label);
				});
			} else list = n.split(".");
			for (let i = 0; i < list.length; i++) {
				const len = buf.write(list[i], offset + 1);
				buf[offset] = len;
				offset += len + 1;
			}
		}
		buf[offset++] = 0;
		name.encode.bytes = offset - oldOffset;
		return buf;
	};
	name.encode.bytes = 0;
	name.decode = function(buf, offset, { mail = false } = {}) {
		if (!offset) offset = 0;
		const list = [];
		let oldOffset = offset;
		let totalLength = 0;
		let consumedBytes = 0;
		let jumped = false;
		while (true) {
			if (offset >= buf.length) throw new Error("Cannot decode name (buffer overflow)");
			const len = buf[offset++];
			consumedBytes += jumped ? 0 : 1;
			if (len === 0) break;
			else if ((len & 192) === 0) {
				if (offset + len > buf.length) throw new Error("Cannot decode name (buffer overflow)");
				totalLength += len + 1;
				if (totalLength > 254) throw new Error("Cannot decode name (name too long)");
				let label = buf.toString("utf-8", offset, offset + len);
				if (mail) label = label.replace(/\./g, "\\.");
				list.push(label);
				offset += len;
				consumedBytes += jumped ? 0 : len;
			} else if ((len & 192) === 192) {
				if (offset + 1 > buf.length) throw new Error("Cannot decode name (buffer overflow)");
				const jumpOffset = buf.readUInt16BE(offset - 1) - 49152;
				if (jumpOffset >= oldOffset) throw new Error("Cannot decode name (bad pointer)");
				offset = jumpOffset;
				oldOffset = jumpOffset;
				consumedBytes += jumped ? 0 : 1;
				jumped = true;
			} else throw new Error("Cannot decode name (bad label)");
		}
		name.decode.bytes = consumedBytes;
		return list.length === 0 ? "." : list.join(".");
	};
	name.decode.bytes = 0;
	name.encodingLength = function(n) {
		if (n === "." || n === "..") return 1;
		return Buffer.byteLength(n.replace(/^\.|\.$/gm, "")) + 2;
	};
	const string = {};
	string.encode = function(s, buf, offset) {
		if (!buf) buf = Buffer.alloc(string.encodingLength(s));
		if (!offset) offset = 0;
		const len = buf.write(s, offset + 1);
		buf[offset] = len;
		string.encode.bytes = len + 1;
		return buf;
	};
	string.encode.bytes = 0;
	string.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const len = buf[offset];
		const s = buf.toString("utf-8", offset + 1, offset + 1 + len);
		string.decode.bytes = len + 1;
		return s;
	};
	string.decode.bytes = 0;
	string.encodingLength = function(s) {
		return Buffer.byteLength(s) + 1;
	};
	const header = {};
	header.encode = function(h, buf, offset) {
		if (!buf) buf = header.encodingLength(h);
		if (!offset) offset = 0;
		const flags = (h.flags || 0) & 32767;
		const type = h.type === "response" ? RESPONSE_FLAG : QUERY_FLAG;
		buf.writeUInt16BE(h.id || 0, offset);
		buf.writeUInt16BE(flags | type, offset + 2);
		buf.writeUInt16BE(h.questions.length, offset + 4);
		buf.writeUInt16BE(h.answers.length, offset + 6);
		buf.writeUInt16BE(h.authorities.length, offset + 8);
		buf.writeUInt16BE(h.additionals.length, offset + 10);
		return buf;
	};
	header.encode.bytes = 12;
	header.decode = function(buf, offset) {
		if (!offset) offset = 0;
		if (buf.length < 12) throw new Error("Header must be 12 bytes");
		const flags = buf.readUInt16BE(offset + 2);
		return {
			id: buf.readUInt16BE(offset),
			type: flags & RESPONSE_FLAG ? "response" : "query",
			flags: flags & 32767,
			flag_qr: (flags >> 15 & 1) === 1,
			opcode: opcodes.toString(flags >> 11 & 15),
			flag_aa: (flags >> 10 & 1) === 1,
			flag_tc: (flags >> 9 & 1) === 1,
			flag_rd: (flags >> 8 & 1) === 1,
			flag_ra: (flags >> 7 & 1) === 1,
			flag_z: (flags >> 6 & 1) === 1,
			flag_ad: (flags >> 5 & 1) === 1,
			flag_cd: (flags >> 4 & 1) === 1,
			rcode: rcodes.toString(flags & 15),
			questions: new Array(buf.readUInt16BE(offset + 4)),
			answers: new Array(buf.readUInt16BE(offset + 6)),
			authorities: new Array(buf.readUInt16BE(offset + 8)),
			additionals: new Array(buf.readUInt16BE(offset + 10))
		};
	};
	header.decode.bytes = 12;
	header.encodingLength = function() {
		return 12;
	};
	const runknown = exports.unknown = {};
	runknown.encode = function(data, buf, offset) {
		if (!buf) buf = Buffer.alloc(runknown.encodingLength(data));
		if (!offset) offset = 0;
		buf.writeUInt16BE(data.length, offset);
		data.copy(buf, offset + 2);
		runknown.encode.bytes = data.length + 2;
		return buf;
	};
	runknown.encode.bytes = 0;
	runknown.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const len = buf.readUInt16BE(offset);
		const data = buf.slice(offset + 2, offset + 2 + len);
		runknown.decode.bytes = len + 2;
		return data;
	};
	runknown.decode.bytes = 0;
	runknown.encodingLength = function(data) {
		return data.length + 2;
	};
	const rns = exports.ns = {};
	rns.encode = function(data, buf, offset) {
		if (!buf) buf = Buffer.alloc(rns.encodingLength(data));
		if (!offset) offset = 0;
		name.encode(data, buf, offset + 2);
		buf.writeUInt16BE(name.encode.bytes, offset);
		rns.encode.bytes = name.encode.bytes + 2;
		return buf;
	};
	rns.encode.bytes = 0;
	rns.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const len = buf.readUInt16BE(offset);
		const dd = name.decode(buf, offset + 2);
		rns.decode.bytes = len + 2;
		return dd;
	};
	rns.decode.bytes = 0;
	rns.encodingLength = function(data) {
		return name.encodingLength(data) + 2;
	};
	const rsoa = exports.soa = {};
	rsoa.encode = function(data, buf, offset) {
		if (!buf) buf = Buffer.alloc(rsoa.encodingLength(data));
		if (!offset) offset = 0;
		const oldOffset = offset;
		offset += 2;
		name.encode(data.mname, buf, offset);
		offset += name.encode.bytes;
		name.encode(data.rname, buf, offset, { mail: true });
		offset += name.encode.bytes;
		buf.writeUInt32BE(data.serial || 0, offset);
		offset += 4;
		buf.writeUInt32BE(data.refresh || 0, offset);
		offset += 4;
		buf.writeUInt32BE(data.retry || 0, offset);
		offset += 4;
		buf.writeUInt32BE(data.expire || 0, offset);
		offset += 4;
		buf.writeUInt32BE(data.minimum || 0, offset);
		offset += 4;
		buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
		rsoa.encode.bytes = offset - oldOffset;
		return buf;
	};
	rsoa.encode.bytes = 0;
	rsoa.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		const data = {};
		offset += 2;
		data.mname = name.decode(buf, offset);
		offset += name.decode.bytes;
		data.rname = name.decode(buf, offset, { mail: true });
		offset += name.decode.bytes;
		data.serial = buf.readUInt32BE(offset);
		offset += 4;
		data.refresh = buf.readUInt32BE(offset);
		offset += 4;
		data.retry = buf.readUInt32BE(offset);
		offset += 4;
		data.expire = buf.readUInt32BE(offset);
		offset += 4;
		data.minimum = buf.readUInt32BE(offset);
		offset += 4;
		rsoa.decode.bytes = offset - oldOffset;
		return data;
	};
	rsoa.decode.bytes = 0;
	rsoa.encodingLength = function(data) {
		return 22 + name.encodingLength(data.mname) + name.encodingLength(data.rname);
	};
	const rtxt = exports.txt = {};
	rtxt.encode = function(data, buf, offset) {
		if (!Array.isArray(data)) data = [data];
		for (let i = 0; i < data.length; i++) {
			if (typeof data[i] === "string") data[i] = Buffer.from(data[i]);
			if (!Buffer.isBuffer(data[i])) throw new Error("Must be a Buffer");
		}
		if (!buf) buf = Buffer.alloc(rtxt.encodingLength(data));
		if (!offset) offset = 0;
		const oldOffset = offset;
		offset += 2;
		data.forEach(function(d) {
			buf[offset++] = d.length;
			d.copy(buf, offset, 0, d.length);
			offset += d.length;
		});
		buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
		rtxt.encode.bytes = offset - oldOffset;
		return buf;
	};
	rtxt.encode.bytes = 0;
	rtxt.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		let remaining = buf.readUInt16BE(offset);
		offset += 2;
		let data = [];
		while (remaining > 0) {
			const len = buf[offset++];
			--remaining;
			if (remaining < len) throw new Error("Buffer overflow");
			data.push(buf.slice(offset, offset + len));
			offset += len;
			remaining -= len;
		}
		rtxt.decode.bytes = offset - oldOffset;
		return data;
	};
	rtxt.decode.bytes = 0;
	rtxt.encodingLength = function(data) {
		if (!Array.isArray(data)) data = [data];
		let length = 2;
		data.forEach(function(buf) {
			if (typeof buf === "string") length += Buffer.byteLength(buf) + 1;
			else length += buf.length + 1;
		});
		return length;
	};
	const rnull = exports.null = {};
	rnull.encode = function(data, buf, offset) {
		if (!buf) buf = Buffer.alloc(rnull.encodingLength(data));
		if (!offset) offset = 0;
		if (typeof data === "string") data = Buffer.from(data);
		if (!data) data = Buffer.alloc(0);
		const oldOffset = offset;
		offset += 2;
		const len = data.length;
		data.copy(buf, offset, 0, len);
		offset += len;
		buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
		rnull.encode.bytes = offset - oldOffset;
		return buf;
	};
	rnull.encode.bytes = 0;
	rnull.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		const len = buf.readUInt16BE(offset);
		offset += 2;
		const data = buf.slice(offset, offset + len);
		offset += len;
		rnull.decode.bytes = offset - oldOffset;
		return data;
	};
	rnull.decode.bytes = 0;
	rnull.encodingLength = function(data) {
		if (!data) return 2;
		return (Buffer.isBuffer(data) ? data.length : Buffer.byteLength(data)) + 2;
	};
	const rhinfo = exports.hinfo = {};
	rhinfo.encode = function(data, buf, offset) {
		if (!buf) buf = Buffer.alloc(rhinfo.encodingLength(data));
		if (!offset) offset = 0;
		const oldOffset = offset;
		offset += 2;
		string.encode(data.cpu, buf, offset);
		offset += string.encode.bytes;
		string.encode(data.os, buf, offset);
		offset += string.encode.bytes;
		buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
		rhinfo.encode.bytes = offset - oldOffset;
		return buf;
	};
	rhinfo.encode.bytes = 0;
	rhinfo.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		const data = {};
		offset += 2;
		data.cpu = string.decode(buf, offset);
		offset += string.decode.bytes;
		data.os = string.decode(buf, offset);
		offset += string.decode.bytes;
		rhinfo.decode.bytes = offset - oldOffset;
		return data;
	};
	rhinfo.decode.bytes = 0;
	rhinfo.encodingLength = function(data) {
		return string.encodingLength(data.cpu) + string.encodingLength(data.os) + 2;
	};
	const rptr = exports.ptr = {};
	const rcname = exports.cname = rptr;
	const rdname = exports.dname = rptr;
	rptr.encode = function(data, buf, offset) {
		if (!buf) buf = Buffer.alloc(rptr.encodingLength(data));
		if (!offset) offset = 0;
		name.encode(data, buf, offset + 2);
		buf.writeUInt16BE(name.encode.bytes, offset);
		rptr.encode.bytes = name.encode.bytes + 2;
		return buf;
	};
	rptr.encode.bytes = 0;
	rptr.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const data = name.decode(buf, offset + 2);
		rptr.decode.bytes = name.decode.bytes + 2;
		return data;
	};
	rptr.decode.bytes = 0;
	rptr.encodingLength = function(data) {
		return name.encodingLength(data) + 2;
	};
	const rsrv = exports.srv = {};
	rsrv.encode = function(data, buf, offset) {
		if (!buf) buf = Buffer.alloc(rsrv.encodingLength(data));
		if (!offset) offset = 0;
		buf.writeUInt16BE(data.priority || 0, offset + 2);
		buf.writeUInt16BE(data.weight || 0, offset + 4);
		buf.writeUInt16BE(data.port || 0, offset + 6);
		name.encode(data.target, buf, offset + 8);
		const len = name.encode.bytes + 6;
		buf.writeUInt16BE(len, offset);
		rsrv.encode.bytes = len + 2;
		return buf;
	};
	rsrv.encode.bytes = 0;
	rsrv.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const len = buf.readUInt16BE(offset);
		const data = {};
		data.priority = buf.readUInt16BE(offset + 2);
		data.weight = buf.readUInt16BE(offset + 4);
		data.port = buf.readUInt16BE(offset + 6);
		data.target = name.decode(buf, offset + 8);
		rsrv.decode.bytes = len + 2;
		return data;
	};
	rsrv.decode.bytes = 0;
	rsrv.encodingLength = function(data) {
		return 8 + name.encodingLength(data.target);
	};
	const rcaa = exports.caa = {};
	rcaa.ISSUER_CRITICAL = 128;
	rcaa.encode = function(data, buf, offset) {
		const len = rcaa.encodingLength(data);
		if (!buf) buf = Buffer.alloc(rcaa.encodingLength(data));
		if (!offset) offset = 0;
		if (data.issuerCritical) data.flags = rcaa.ISSUER_CRITICAL;
		buf.writeUInt16BE(len - 2, offset);
		offset += 2;
		buf.writeUInt8(data.flags || 0, offset);
		offset += 1;
		string.encode(data.tag, buf, offset);
		offset += string.encode.bytes;
		buf.write(data.value, offset);
		offset += Buffer.byteLength(data.value);
		rcaa.encode.bytes = len;
		return buf;
	};
	rcaa.encode.bytes = 0;
	rcaa.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const len = buf.readUInt16BE(offset);
		offset += 2;
		const oldOffset = offset;
		const data = {};
		data.flags = buf.readUInt8(offset);
		offset += 1;
		data.tag = string.decode(buf, offset);
		offset += string.decode.bytes;
		data.value = buf.toString("utf-8", offset, oldOffset + len);
		data.issuerCritical = !!(data.flags & rcaa.ISSUER_CRITICAL);
		rcaa.decode.bytes = len + 2;
		return data;
	};
	rcaa.decode.bytes = 0;
	rcaa.encodingLength = function(data) {
		return string.encodingLength(data.tag) + string.encodingLength(data.value) + 2;
	};
	const rmx = exports.mx = {};
	rmx.encode = function(data, buf, offset) {
		if (!buf) buf = Buffer.alloc(rmx.encodingLength(data));
		if (!offset) offset = 0;
		const oldOffset = offset;
		offset += 2;
		buf.writeUInt16BE(data.preference || 0, offset);
		offset += 2;
		name.encode(data.exchange, buf, offset);
		offset += name.encode.bytes;
		buf.writeUInt16BE(offset - oldOffset - 2, oldOffset);
		rmx.encode.bytes = offset - oldOffset;
		return buf;
	};
	rmx.encode.bytes = 0;
	rmx.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		const data = {};
		offset += 2;
		data.preference = buf.readUInt16BE(offset);
		offset += 2;
		data.exchange = name.decode(buf, offset);
		offset += name.decode.bytes;
		rmx.decode.bytes = offset - oldOffset;
		return data;
	};
	rmx.encodingLength = function(data) {
		return 4 + name.encodingLength(data.exchange);
	};
	const ra = exports.a = {};
	ra.encode = function(host, buf, offset) {
		if (!buf) buf = Buffer.alloc(ra.encodingLength(host));
		if (!offset) offset = 0;
		buf.writeUInt16BE(4, offset);
		offset += 2;
		ip.v4.encode(host, buf, offset);
		ra.encode.bytes = 6;
		return buf;
	};
	ra.encode.bytes = 0;
	ra.decode = function(buf, offset) {
		if (!offset) offset = 0;
		offset += 2;
		const host = ip.v4.decode(buf, offset);
		ra.decode.bytes = 6;
		return host;
	};
	ra.decode.bytes = 0;
	ra.encodingLength = function() {
		return 6;
	};
	const raaaa = exports.aaaa = {};
	raaaa.encode = function(host, buf, offset) {
		if (!buf) buf = Buffer.alloc(raaaa.encodingLength(host));
		if (!offset) offset = 0;
		buf.writeUInt16BE(16, offset);
		offset += 2;
		ip.v6.encode(host, buf, offset);
		raaaa.encode.bytes = 18;
		return buf;
	};
	raaaa.encode.bytes = 0;
	raaaa.decode = function(buf, offset) {
		if (!offset) offset = 0;
		offset += 2;
		const host = ip.v6.decode(buf, offset);
		raaaa.decode.bytes = 18;
		return host;
	};
	raaaa.decode.bytes = 0;
	raaaa.encodingLength = function() {
		return 18;
	};
	const roption = exports.option = {};
	roption.encode = function(option, buf, offset) {
		if (!buf) buf = Buffer.alloc(roption.encodingLength(option));
		if (!offset) offset = 0;
		const oldOffset = offset;
		const code = optioncodes.toCode(option.code);
		buf.writeUInt16BE(code, offset);
		offset += 2;
		if (option.data) {
			buf.writeUInt16BE(option.data.length, offset);
			offset += 2;
			option.data.copy(buf, offset);
			offset += option.data.length;
		} else switch (code) {
			case 8:
				const spl = option.sourcePrefixLength || 0;
				const fam = option.family || ip.familyOf(option.ip);
				const ipBuf = ip.encode(option.ip, Buffer.alloc);
				const ipLen = Math.ceil(spl / 8);
				buf.writeUInt16BE(ipLen + 4, offset);
				offset += 2;
				buf.writeUInt16BE(fam, offset);
				offset += 2;
				buf.writeUInt8(spl, offset++);
				buf.writeUInt8(option.scopePrefixLength || 0, offset++);
				ipBuf.copy(buf, offset, 0, ipLen);
				offset += ipLen;
				break;
			case 11:
				if (option.timeout) {
					buf.writeUInt16BE(2, offset);
					offset += 2;
					buf.writeUInt16BE(option.timeout, offset);
					offset += 2;
				} else {
					buf.writeUInt16BE(0, offset);
					offset += 2;
				}
				break;
			case 12:
				const len = option.length || 0;
				buf.writeUInt16BE(len, offset);
				offset += 2;
				buf.fill(0, offset, offset + len);
				offset += len;
				break;
			case 14:
				const tagsLen = option.tags.length * 2;
				buf.writeUInt16BE(tagsLen, offset);
				offset += 2;
				for (const tag of option.tags) {
					buf.writeUInt16BE(tag, offset);
					offset += 2;
				}
				break;
			default: throw new Error(`Unknown roption code: ${option.code}`);
		}
		roption.encode.bytes = offset - oldOffset;
		return buf;
	};
	roption.encode.bytes = 0;
	roption.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const option = {};
		option.code = buf.readUInt16BE(offset);
		option.type = optioncodes.toString(option.code);
		offset += 2;
		const len = buf.readUInt16BE(offset);
		offset += 2;
		option.data = buf.slice(offset, offset + len);
		switch (option.code) {
			case 8:
				option.family = buf.readUInt16BE(offset);
				offset += 2;
				option.sourcePrefixLength = buf.readUInt8(offset++);
				option.scopePrefixLength = buf.readUInt8(offset++);
				const padded = Buffer.alloc(option.family === 1 ? 4 : 16);
				buf.copy(padded, 0, offset, offset + len - 4);
				option.ip = ip.decode(padded);
				break;
			case 11:
				if (len > 0) {
					option.timeout = buf.readUInt16BE(offset);
					offset += 2;
				}
				break;
			case 14:
				option.tags = [];
				for (let i = 0; i < len; i += 2) {
					option.tags.push(buf.readUInt16BE(offset));
					offset += 2;
				}
		}
		roption.decode.bytes = len + 4;
		return option;
	};
	roption.decode.bytes = 0;
	roption.encodingLength = function(option) {
		if (option.data) return option.data.length + 4;
		switch (optioncodes.toCode(option.code)) {
			case 8:
				const spl = option.sourcePrefixLength || 0;
				return Math.ceil(spl / 8) + 8;
			case 11: return typeof option.timeout === "number" ? 6 : 4;
			case 12: return option.length + 4;
			case 14: return 4 + option.tags.length * 2;
		}
		throw new Error(`Unknown roption code: ${option.code}`);
	};
	const ropt = exports.opt = {};
	ropt.encode = function(options, buf, offset) {
		if (!buf) buf = Buffer.alloc(ropt.encodingLength(options));
		if (!offset) offset = 0;
		const oldOffset = offset;
		const rdlen = encodingLengthList(options, roption);
		buf.writeUInt16BE(rdlen, offset);
		offset = encodeList(options, roption, buf, offset + 2);
		ropt.encode.bytes = offset - oldOffset;
		return buf;
	};
	ropt.encode.bytes = 0;
	ropt.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		const options = [];
		let rdlen = buf.readUInt16BE(offset);
		offset += 2;
		let o = 0;
		while (rdlen > 0) {
			options[o++] = roption.decode(buf, offset);
			offset += roption.decode.bytes;
			rdlen -= roption.decode.bytes;
		}
		ropt.decode.bytes = offset - oldOffset;
		return options;
	};
	ropt.decode.bytes = 0;
	ropt.encodingLength = function(options) {
		return 2 + encodingLengthList(options || [], roption);
	};
	const rdnskey = exports.dnskey = {};
	rdnskey.PROTOCOL_DNSSEC = 3;
	rdnskey.ZONE_KEY = 128;
	rdnskey.SECURE_ENTRYPOINT = 32768;
	rdnskey.encode = function(key, buf, offset) {
		if (!buf) buf = Buffer.alloc(rdnskey.encodingLength(key));
		if (!offset) offset = 0;
		const oldOffset = offset;
		const keydata = key.key;
		if (!Buffer.isBuffer(keydata)) throw new Error("Key must be a Buffer");
		offset += 2;
		buf.writeUInt16BE(key.flags, offset);
		offset += 2;
		buf.writeUInt8(rdnskey.PROTOCOL_DNSSEC, offset);
		offset += 1;
		buf.writeUInt8(key.algorithm, offset);
		offset += 1;
		keydata.copy(buf, offset, 0, keydata.length);
		offset += keydata.length;
		rdnskey.encode.bytes = offset - oldOffset;
		buf.writeUInt16BE(rdnskey.encode.bytes - 2, oldOffset);
		return buf;
	};
	rdnskey.encode.bytes = 0;
	rdnskey.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		var key = {};
		var length = buf.readUInt16BE(offset);
		offset += 2;
		key.flags = buf.readUInt16BE(offset);
		offset += 2;
		if (buf.readUInt8(offset) !== rdnskey.PROTOCOL_DNSSEC) throw new Error("Protocol must be 3");
		offset += 1;
		key.algorithm = buf.readUInt8(offset);
		offset += 1;
		key.key = buf.slice(offset, oldOffset + length + 2);
		offset += key.key.length;
		rdnskey.decode.bytes = offset - oldOffset;
		return key;
	};
	rdnskey.decode.bytes = 0;
	rdnskey.encodingLength = function(key) {
		return 6 + Buffer.byteLength(key.key);
	};
	const rrrsig = exports.rrsig = {};
	rrrsig.encode = function(sig, buf, offset) {
		if (!buf) buf = Buffer.alloc(rrrsig.encodingLength(sig));
		if (!offset) offset = 0;
		const oldOffset = offset;
		const signature = sig.signature;
		if (!Buffer.isBuffer(signature)) throw new Error("Signature must be a Buffer");
		offset += 2;
		buf.writeUInt16BE(types.toType(sig.typeCovered), offset);
		offset += 2;
		buf.writeUInt8(sig.algorithm, offset);
		offset += 1;
		buf.writeUInt8(sig.labels, offset);
		offset += 1;
		buf.writeUInt32BE(sig.originalTTL, offset);
		offset += 4;
		buf.writeUInt32BE(sig.expiration, offset);
		offset += 4;
		buf.writeUInt32BE(sig.inception, offset);
		offset += 4;
		buf.writeUInt16BE(sig.keyTag, offset);
		offset += 2;
		name.encode(sig.signersName, buf, offset);
		offset += name.encode.bytes;
		signature.copy(buf, offset, 0, signature.length);
		offset += signature.length;
		rrrsig.encode.bytes = offset - oldOffset;
		buf.writeUInt16BE(rrrsig.encode.bytes - 2, oldOffset);
		return buf;
	};
	rrrsig.encode.bytes = 0;
	rrrsig.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		var sig = {};
		var length = buf.readUInt16BE(offset);
		offset += 2;
		sig.typeCovered = types.toString(buf.readUInt16BE(offset));
		offset += 2;
		sig.algorithm = buf.readUInt8(offset);
		offset += 1;
		sig.labels = buf.readUInt8(offset);
		offset += 1;
		sig.originalTTL = buf.readUInt32BE(offset);
		offset += 4;
		sig.expiration = buf.readUInt32BE(offset);
		offset += 4;
		sig.inception = buf.readUInt32BE(offset);
		offset += 4;
		sig.keyTag = buf.readUInt16BE(offset);
		offset += 2;
		sig.signersName = name.decode(buf, offset);
		offset += name.decode.bytes;
		sig.signature = buf.slice(offset, oldOffset + length + 2);
		offset += sig.signature.length;
		rrrsig.decode.bytes = offset - oldOffset;
		return sig;
	};
	rrrsig.decode.bytes = 0;
	rrrsig.encodingLength = function(sig) {
		return 20 + name.encodingLength(sig.signersName) + Buffer.byteLength(sig.signature);
	};
	const rrp = exports.rp = {};
	rrp.encode = function(data, buf, offset) {
		if (!buf) buf = Buffer.alloc(rrp.encodingLength(data));
		if (!offset) offset = 0;
		const oldOffset = offset;
		offset += 2;
		name.encode(data.mbox || ".", buf, offset, { mail: true });
		offset += name.encode.bytes;
		name.encode(data.txt || ".", buf, offset);
		offset += name.encode.bytes;
		rrp.encode.bytes = offset - oldOffset;
		buf.writeUInt16BE(rrp.encode.bytes - 2, oldOffset);
		return buf;
	};
	rrp.encode.bytes = 0;
	rrp.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		const data = {};
		offset += 2;
		data.mbox = name.decode(buf, offset, { mail: true }) || ".";
		offset += name.decode.bytes;
		data.txt = name.decode(buf, offset) || ".";
		offset += name.decode.bytes;
		rrp.decode.bytes = offset - oldOffset;
		return data;
	};
	rrp.decode.bytes = 0;
	rrp.encodingLength = function(data) {
		return 2 + name.encodingLength(data.mbox || ".") + name.encodingLength(data.txt || ".");
	};
	const typebitmap = {};
	typebitmap.encode = function(typelist, buf, offset) {
		if (!buf) buf = Buffer.alloc(typebitmap.encodingLength(typelist));
		if (!offset) offset = 0;
		const oldOffset = offset;
		var typesByWindow = [];
		for (var i = 0; i < typelist.length; i++) {
			var typeid = types.toType(typelist[i]);
			if (typesByWindow[typeid >> 8] === void 0) typesByWindow[typeid >> 8] = [];
			typesByWindow[typeid >> 8][typeid >> 3 & 31] |= 1 << 7 - (typeid & 7);
		}
		for (i = 0; i < typesByWindow.length; i++) if (typesByWindow[i] !== void 0) {
			var windowBuf = Buffer.from(typesByWindow[i]);
			buf.writeUInt8(i, offset);
			offset += 1;
			buf.writeUInt8(windowBuf.length, offset);
			offset += 1;
			windowBuf.copy(buf, offset);
			offset += windowBuf.length;
		}
		typebitmap.encode.bytes = offset - oldOffset;
		return buf;
	};
	typebitmap.encode.bytes = 0;
	typebitmap.decode = function(buf, offset, length) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		var typelist = [];
		while (offset - oldOffset < length) {
			var window = buf.readUInt8(offset);
			offset += 1;
			var windowLength = buf.readUInt8(offset);
			offset += 1;
			for (var i = 0; i < windowLength; i++) {
				var b = buf.readUInt8(offset + i);
				for (var j = 0; j < 8; j++) if (b & 1 << 7 - j) {
					var typeid = types.toString(window << 8 | i << 3 | j);
					typelist.push(typeid);
				}
			}
			offset += windowLength;
		}
		typebitmap.decode.bytes = offset - oldOffset;
		return typelist;
	};
	typebitmap.decode.bytes = 0;
	typebitmap.encodingLength = function(typelist) {
		var extents = [];
		for (var i = 0; i < typelist.length; i++) {
			var typeid = types.toType(typelist[i]);
			extents[typeid >> 8] = Math.max(extents[typeid >> 8] || 0, typeid & 255);
		}
		var len = 0;
		for (i = 0; i < extents.length; i++) if (extents[i] !== void 0) len += 2 + Math.ceil((extents[i] + 1) / 8);
		return len;
	};
	const rnsec = exports.nsec = {};
	rnsec.encode = function(record, buf, offset) {
		if (!buf) buf = Buffer.alloc(rnsec.encodingLength(record));
		if (!offset) offset = 0;
		const oldOffset = offset;
		offset += 2;
		name.encode(record.nextDomain, buf, offset);
		offset += name.encode.bytes;
		typebitmap.encode(record.rrtypes, buf, offset);
		offset += typebitmap.encode.bytes;
		rnsec.encode.bytes = offset - oldOffset;
		buf.writeUInt16BE(rnsec.encode.bytes - 2, oldOffset);
		return buf;
	};
	rnsec.encode.bytes = 0;
	rnsec.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		var record = {};
		var length = buf.readUInt16BE(offset);
		offset += 2;
		record.nextDomain = name.decode(buf, offset);
		offset += name.decode.bytes;
		record.rrtypes = typebitmap.decode(buf, offset, length - (offset - oldOffset));
		offset += typebitmap.decode.bytes;
		rnsec.decode.bytes = offset - oldOffset;
		return record;
	};
	rnsec.decode.bytes = 0;
	rnsec.encodingLength = function(record) {
		return 2 + name.encodingLength(record.nextDomain) + typebitmap.encodingLength(record.rrtypes);
	};
	const rnsec3 = exports.nsec3 = {};
	rnsec3.encode = function(record, buf, offset) {
		if (!buf) buf = Buffer.alloc(rnsec3.encodingLength(record));
		if (!offset) offset = 0;
		const oldOffset = offset;
		const salt = record.salt;
		if (!Buffer.isBuffer(salt)) throw new Error("salt must be a Buffer");
		const nextDomain = record.nextDomain;
		if (!Buffer.isBuffer(nextDomain)) throw new Error("nextDomain must be a Buffer");
		offset += 2;
		buf.writeUInt8(record.algorithm, offset);
		offset += 1;
		buf.writeUInt8(record.flags, offset);
		offset += 1;
		buf.writeUInt16BE(record.iterations, offset);
		offset += 2;
		buf.writeUInt8(salt.length, offset);
		offset += 1;
		salt.copy(buf, offset, 0, salt.length);
		offset += salt.length;
		buf.writeUInt8(nextDomain.length, offset);
		offset += 1;
		nextDomain.copy(buf, offset, 0, nextDomain.length);
		offset += nextDomain.length;
		typebitmap.encode(record.rrtypes, buf, offset);
		offset += typebitmap.encode.bytes;
		rnsec3.encode.bytes = offset - oldOffset;
		buf.writeUInt16BE(rnsec3.encode.bytes - 2, oldOffset);
		return buf;
	};
	rnsec3.encode.bytes = 0;
	rnsec3.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		var record = {};
		var length = buf.readUInt16BE(offset);
		offset += 2;
		record.algorithm = buf.readUInt8(offset);
		offset += 1;
		record.flags = buf.readUInt8(offset);
		offset += 1;
		record.iterations = buf.readUInt16BE(offset);
		offset += 2;
		const saltLength = buf.readUInt8(offset);
		offset += 1;
		record.salt = buf.slice(offset, offset + saltLength);
		offset += saltLength;
		const hashLength = buf.readUInt8(offset);
		offset += 1;
		record.nextDomain = buf.slice(offset, offset + hashLength);
		offset += hashLength;
		record.rrtypes = typebitmap.decode(buf, offset, length - (offset - oldOffset));
		offset += typebitmap.decode.bytes;
		rnsec3.decode.bytes = offset - oldOffset;
		return record;
	};
	rnsec3.decode.bytes = 0;
	rnsec3.encodingLength = function(record) {
		return 8 + record.salt.length + record.nextDomain.length + typebitmap.encodingLength(record.rrtypes);
	};
	const rds = exports.ds = {};
	rds.encode = function(digest, buf, offset) {
		if (!buf) buf = Buffer.alloc(rds.encodingLength(digest));
		if (!offset) offset = 0;
		const oldOffset = offset;
		const digestdata = digest.digest;
		if (!Buffer.isBuffer(digestdata)) throw new Error("Digest must be a Buffer");
		offset += 2;
		buf.writeUInt16BE(digest.keyTag, offset);
		offset += 2;
		buf.writeUInt8(digest.algorithm, offset);
		offset += 1;
		buf.writeUInt8(digest.digestType, offset);
		offset += 1;
		digestdata.copy(buf, offset, 0, digestdata.length);
		offset += digestdata.length;
		rds.encode.bytes = offset - oldOffset;
		buf.writeUInt16BE(rds.encode.bytes - 2, oldOffset);
		return buf;
	};
	rds.encode.bytes = 0;
	rds.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		var digest = {};
		var length = buf.readUInt16BE(offset);
		offset += 2;
		digest.keyTag = buf.readUInt16BE(offset);
		offset += 2;
		digest.algorithm = buf.readUInt8(offset);
		offset += 1;
		digest.digestType = buf.readUInt8(offset);
		offset += 1;
		digest.digest = buf.slice(offset, oldOffset + length + 2);
		offset += digest.digest.length;
		rds.decode.bytes = offset - oldOffset;
		return digest;
	};
	rds.decode.bytes = 0;
	rds.encodingLength = function(digest) {
		return 6 + Buffer.byteLength(digest.digest);
	};
	const rsshfp = exports.sshfp = {};
	rsshfp.getFingerprintLengthForHashType = function getFingerprintLengthForHashType(hashType) {
		switch (hashType) {
			case 1: return 20;
			case 2: return 32;
		}
	};
	rsshfp.encode = function encode(record, buf, offset) {
		if (!buf) buf = Buffer.alloc(rsshfp.encodingLength(record));
		if (!offset) offset = 0;
		const oldOffset = offset;
		offset += 2;
		buf[offset] = record.algorithm;
		offset += 1;
		buf[offset] = record.hash;
		offset += 1;
		const fingerprintBuf = Buffer.from(record.fingerprint.toUpperCase(), "hex");
		if (fingerprintBuf.length !== rsshfp.getFingerprintLengthForHashType(record.hash)) throw new Error("Invalid fingerprint length");
		fingerprintBuf.copy(buf, offset);
		offset += fingerprintBuf.byteLength;
		rsshfp.encode.bytes = offset - oldOffset;
		buf.writeUInt16BE(rsshfp.encode.bytes - 2, oldOffset);
		return buf;
	};
	rsshfp.encode.bytes = 0;
	rsshfp.decode = function decode(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		const record = {};
		offset += 2;
		record.algorithm = buf[offset];
		offset += 1;
		record.hash = buf[offset];
		offset += 1;
		const fingerprintLength = rsshfp.getFingerprintLengthForHashType(record.hash);
		record.fingerprint = buf.slice(offset, offset + fingerprintLength).toString("hex").toUpperCase();
		offset += fingerprintLength;
		rsshfp.decode.bytes = offset - oldOffset;
		return record;
	};
	rsshfp.decode.bytes = 0;
	rsshfp.encodingLength = function(record) {
		return 4 + Buffer.from(record.fingerprint, "hex").byteLength;
	};
	const rnaptr = exports.naptr = {};
	rnaptr.encode = function(data, buf, offset) {
		if (!buf) buf = Buffer.alloc(rnaptr.encodingLength(data));
		if (!offset) offset = 0;
		const oldOffset = offset;
		offset += 2;
		buf.writeUInt16BE(data.order || 0, offset);
		offset += 2;
		buf.writeUInt16BE(data.preference || 0, offset);
		offset += 2;
		string.encode(data.flags, buf, offset);
		offset += string.encode.bytes;
		string.encode(data.services, buf, offset);
		offset += string.encode.bytes;
		string.encode(data.regexp, buf, offset);
		offset += string.encode.bytes;
		name.encode(data.replacement, buf, offset);
		offset += name.encode.bytes;
		rnaptr.encode.bytes = offset - oldOffset;
		buf.writeUInt16BE(rnaptr.encode.bytes - 2, oldOffset);
		return buf;
	};
	rnaptr.encode.bytes = 0;
	rnaptr.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		const data = {};
		offset += 2;
		data.order = buf.readUInt16BE(offset);
		offset += 2;
		data.preference = buf.readUInt16BE(offset);
		offset += 2;
		data.flags = string.decode(buf, offset);
		offset += string.decode.bytes;
		data.services = string.decode(buf, offset);
		offset += string.decode.bytes;
		data.regexp = string.decode(buf, offset);
		offset += string.decode.bytes;
		data.replacement = name.decode(buf, offset);
		offset += name.decode.bytes;
		rnaptr.decode.bytes = offset - oldOffset;
		return data;
	};
	rnaptr.decode.bytes = 0;
	rnaptr.encodingLength = function(data) {
		return string.encodingLength(data.flags) + string.encodingLength(data.services) + string.encodingLength(data.regexp) + name.encodingLength(data.replacement) + 6;
	};
	const rtlsa = exports.tlsa = {};
	rtlsa.encode = function(cert, buf, offset) {
		if (!buf) buf = Buffer.alloc(rtlsa.encodingLength(cert));
		if (!offset) offset = 0;
		const oldOffset = offset;
		const certdata = cert.certificate;
		if (!Buffer.isBuffer(certdata)) throw new Error("Certificate must be a Buffer");
		offset += 2;
		buf.writeUInt8(cert.usage, offset);
		offset += 1;
		buf.writeUInt8(cert.selector, offset);
		offset += 1;
		buf.writeUInt8(cert.matchingType, offset);
		offset += 1;
		certdata.copy(buf, offset, 0, certdata.length);
		offset += certdata.length;
		rtlsa.encode.bytes = offset - oldOffset;
		buf.writeUInt16BE(rtlsa.encode.bytes - 2, oldOffset);
		return buf;
	};
	rtlsa.encode.bytes = 0;
	rtlsa.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		const cert = {};
		const length = buf.readUInt16BE(offset);
		offset += 2;
		cert.usage = buf.readUInt8(offset);
		offset += 1;
		cert.selector = buf.readUInt8(offset);
		offset += 1;
		cert.matchingType = buf.readUInt8(offset);
		offset += 1;
		cert.certificate = buf.slice(offset, oldOffset + length + 2);
		offset += cert.certificate.length;
		rtlsa.decode.bytes = offset - oldOffset;
		return cert;
	};
	rtlsa.decode.bytes = 0;
	rtlsa.encodingLength = function(cert) {
		return 5 + Buffer.byteLength(cert.certificate);
	};
	const renc = exports.record = function(type) {
		switch (type.toUpperCase()) {
			case "A": return ra;
			case "PTR": return rptr;
			case "CNAME": return rcname;
			case "DNAME": return rdname;
			case "TXT": return rtxt;
			case "NULL": return rnull;
			case "AAAA": return raaaa;
			case "SRV": return rsrv;
			case "HINFO": return rhinfo;
			case "CAA": return rcaa;
			case "NS": return rns;
			case "SOA": return rsoa;
			case "MX": return rmx;
			case "OPT": return ropt;
			case "DNSKEY": return rdnskey;
			case "RRSIG": return rrrsig;
			case "RP": return rrp;
			case "NSEC": return rnsec;
			case "NSEC3": return rnsec3;
			case "SSHFP": return rsshfp;
			case "DS": return rds;
			case "NAPTR": return rnaptr;
			case "TLSA": return rtlsa;
		}
		return runknown;
	};
	const answer = exports.answer = {};
	answer.encode = function(a, buf, offset) {
		if (!buf) buf = Buffer.alloc(answer.encodingLength(a));
		if (!offset) offset = 0;
		const oldOffset = offset;
		name.encode(a.name, buf, offset);
		offset += name.encode.bytes;
		buf.writeUInt16BE(types.toType(a.type), offset);
		if (a.type.toUpperCase() === "OPT") {
			if (a.name !== ".") throw new Error("OPT name must be root.");
			buf.writeUInt16BE(a.udpPayloadSize || 4096, offset + 2);
			buf.writeUInt8(a.extendedRcode || 0, offset + 4);
			buf.writeUInt8(a.ednsVersion || 0, offset + 5);
			buf.writeUInt16BE(a.flags || 0, offset + 6);
			offset += 8;
			ropt.encode(a.options || [], buf, offset);
			offset += ropt.encode.bytes;
		} else {
			let klass = classes.toClass(a.class === void 0 ? "IN" : a.class);
			if (a.flush) klass |= FLUSH_MASK;
			buf.writeUInt16BE(klass, offset + 2);
			buf.writeUInt32BE(a.ttl || 0, offset + 4);
			offset += 8;
			const enc = renc(a.type);
			enc.encode(a.data, buf, offset);
			offset += enc.encode.bytes;
		}
		answer.encode.bytes = offset - oldOffset;
		return buf;
	};
	answer.encode.bytes = 0;
	answer.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const a = {};
		const oldOffset = offset;
		a.name = name.decode(buf, offset);
		offset += name.decode.bytes;
		a.type = types.toString(buf.readUInt16BE(offset));
		if (a.type === "OPT") {
			a.udpPayloadSize = buf.readUInt16BE(offset + 2);
			a.extendedRcode = buf.readUInt8(offset + 4);
			a.ednsVersion = buf.readUInt8(offset + 5);
			a.flags = buf.readUInt16BE(offset + 6);
			a.flag_do = (a.flags >> 15 & 1) === 1;
			a.options = ropt.decode(buf, offset + 8);
			offset += 8 + ropt.decode.bytes;
		} else {
			const klass = buf.readUInt16BE(offset + 2);
			a.ttl = buf.readUInt32BE(offset + 4);
			a.class = classes.toString(klass & NOT_FLUSH_MASK);
			a.flush = !!(klass & FLUSH_MASK);
			const enc = renc(a.type);
			a.data = enc.decode(buf, offset + 8);
			offset += 8 + enc.decode.bytes;
		}
		answer.decode.bytes = offset - oldOffset;
		return a;
	};
	answer.decode.bytes = 0;
	answer.encodingLength = function(a) {
		const data = a.data !== null && a.data !== void 0 ? a.data : a.options;
		return name.encodingLength(a.name) + 8 + renc(a.type).encodingLength(data);
	};
	const question = exports.question = {};
	question.encode = function(q, buf, offset) {
		if (!buf) buf = Buffer.alloc(question.encodingLength(q));
		if (!offset) offset = 0;
		const oldOffset = offset;
		name.encode(q.name, buf, offset);
		offset += name.encode.bytes;
		buf.writeUInt16BE(types.toType(q.type), offset);
		offset += 2;
		buf.writeUInt16BE(classes.toClass(q.class === void 0 ? "IN" : q.class), offset);
		offset += 2;
		question.encode.bytes = offset - oldOffset;
		return q;
	};
	question.encode.bytes = 0;
	question.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		const q = {};
		q.name = name.decode(buf, offset);
		offset += name.decode.bytes;
		q.type = types.toString(buf.readUInt16BE(offset));
		offset += 2;
		q.class = classes.toString(buf.readUInt16BE(offset));
		offset += 2;
		if (!!(q.class & QU_MASK)) q.class &= NOT_QU_MASK;
		question.decode.bytes = offset - oldOffset;
		return q;
	};
	question.decode.bytes = 0;
	question.encodingLength = function(q) {
		return name.encodingLength(q.name) + 4;
	};
	exports.AUTHORITATIVE_ANSWER = 1024;
	exports.TRUNCATED_RESPONSE = 512;
	exports.RECURSION_DESIRED = 256;
	exports.RECURSION_AVAILABLE = 128;
	exports.AUTHENTIC_DATA = 32;
	exports.CHECKING_DISABLED = 16;
	exports.DNSSEC_OK = 32768;
	exports.encode = function(result, buf, offset) {
		const allocing = !buf;
		if (allocing) buf = Buffer.alloc(exports.encodingLength(result));
		if (!offset) offset = 0;
		const oldOffset = offset;
		if (!result.questions) result.questions = [];
		if (!result.answers) result.answers = [];
		if (!result.authorities) result.authorities = [];
		if (!result.additionals) result.additionals = [];
		header.encode(result, buf, offset);
		offset += header.encode.bytes;
		offset = encodeList(result.questions, question, buf, offset);
		offset = encodeList(result.answers, answer, buf, offset);
		offset = encodeList(result.authorities, answer, buf, offset);
		offset = encodeList(result.additionals, answer, buf, offset);
		exports.encode.bytes = offset - oldOffset;
		if (allocing && exports.encode.bytes !== buf.length) return buf.slice(0, exports.encode.bytes);
		return buf;
	};
	exports.encode.bytes = 0;
	exports.decode = function(buf, offset) {
		if (!offset) offset = 0;
		const oldOffset = offset;
		const result = header.decode(buf, offset);
		offset += header.decode.bytes;
		offset = decodeList(result.questions, question, buf, offset);
		offset = decodeList(result.answers, answer, buf, offset);
		offset = decodeList(result.authorities, answer, buf, offset);
		offset = decodeList(result.additionals, answer, buf, offset);
		exports.decode.bytes = offset - oldOffset;
		return result;
	};
	exports.decode.bytes = 0;
	exports.encodingLength = function(result) {
		return header.encodingLength(result) + encodingLengthList(result.questions || [], question) + encodingLengthList(result.answers || [], answer) + encodingLengthList(result.authorities || [], answer) + encodingLengthList(result.additionals || [], answer);
	};
	exports.streamEncode = function(result) {
		const buf = exports.encode(result);
		const sbuf = Buffer.alloc(2);
		sbuf.writeUInt16BE(buf.byteLength);
		const combine = Buffer.concat([sbuf, buf]);
		exports.streamEncode.bytes = combine.byteLength;
		return combine;
	};
	exports.streamEncode.bytes = 0;
	exports.streamDecode = function(sbuf) {
		const len = sbuf.readUInt16BE(0);
		if (sbuf.byteLength < len + 2) return null;
		const result = exports.decode(sbuf.slice(2));
		exports.streamDecode.bytes = exports.decode.bytes;
		return result;
	};
	exports.streamDecode.bytes = 0;
	function encodingLengthList(list, enc) {
		let len = 0;
		for (let i = 0; i < list.length; i++) len += enc.encodingLength(list[i]);
		return len;
	}
	function encodeList(list, enc, buf, offset) {
		for (let i = 0; i < list.length; i++) {
			enc.encode(list[i], buf, offset);
			offset += enc.encode.bytes;
		}
		return offset;
	}
	function decodeList(list, enc, buf, offset) {
		for (let i = 0; i < list.length; i++) {
			list[i] = enc.decode(buf, offset);
			offset += enc.decode.bytes;
		}
		return offset;
	}
}))(), 1);
const HEADER_BYTES = 12;
const RANDOM_TTL_SECONDS = 30;
const FORGED_FLAGS = {
	truncated: 512,
	"empty-answer": 0,
	"random-a": 0,
	"serv-fail": 2,
	"nx-domain": 3,
	refused: 5
};
const dns = {
	flow: "to-upstream",
	datagram(fault, datagram, { random, effects }) {
		const query = readQuery(datagram);
		const fate = query && queryFate(fault, query, () => Array.from({ length: 4 }, () => random.below(256)).join("."));
		if (fate) effects.dnsInterventions += 1;
		return fate;
	}
};
function readQuery(datagram) {
	try {
		const { id, flags = 0, questions: [question, ...others] = [] } = import_dns_packet.default.decode(datagram);
		if (!question || others.length > 0) return void 0;
		const repeated = import_dns_packet.default.encode({ questions: [question] }).subarray(HEADER_BYTES);
		return repeated.equals(datagram.subarray(HEADER_BYTES, HEADER_BYTES + repeated.length)) ? {
			id,
			flags,
			question
		} : void 0;
	} catch {
		return;
	}
}
function queryFate(fault, { id, flags, question }, randomAddress) {
	if (fault.name !== void 0 && canonical(fault.name) !== canonical(question.name)) return void 0;
	const delayMs = fault.delay_ms ?? 0;
	if (fault.case === "delay") return { delayMs };
	if (fault.case === "timeout") return {
		delayMs,
		drop: true
	};
	const echoedFlags = flags & 30976;
	return {
		delayMs,
		answer: import_dns_packet.default.encode({
			type: "response",
			id,
			flags: echoedFlags | 128 | FORGED_FLAGS[fault.case],
			questions: [question],
			answers: fault.case === "random-a" ? randomRecords(question, randomAddress) : []
		})
	};
}
function randomRecords({ type, name, class: recordClass }, randomAddress) {
	return type === "A" && recordClass === "IN" ? [{
		type,
		name,
		ttl: RANDOM_TTL_SECONDS,
		data: randomAddress()
	}] : [];
}
function canonical(name) {
	return name.toLowerCase().replace(/\.$/, "");
}
// src/hub/name-faults.ts
const MOST_DRAWS = 1e3;
var NameFaults = class {
	#directory;
	#seed;
	#inPlace = new Set();
	#placedEver = 0;
	constructor(directory, seed) {
		this.#directory = directory;
		this.#seed = seed;
	}
	get count() {
		return this.#inPlace.size;
	}
	place(ends, fault) {
		const lifter = new AbortController();
		setMaxListeners(0, lifter.signal);
		const placed = {
			ends,
			fault,
			random: randomStream(this.#seed, linkName(ends), "dns", this.#placedEver++),
			hit: {
				connections: 0,
				bytes: 0
			},
			lifted: lifter.signal
		};
		this.#inPlace.add(placed);
		return {
			hit: () => placed.hit,
			lift: () => {
				this.#inPlace.delete(placed);
				lifter.abort();
				return placed.hit;
			}
		};
	}
	before(answer) {
		return async (bytes, from, protocol) => {
			const query = this.#inPlace.size > 0 ? readQuery(bytes) : void 0;
			if (!query) return answer(bytes, from, protocol);
			const caller = this.#directory.caller(from);
			const places = this.#directory.find(caller, query.question.name.toLowerCase()) ?? [];
			for (const { ends, fault, random, hit, lifted } of this.#inPlace) {
				const callee = places.find(({ peer }) => peer.service === ends.to);
				const network = caller.networks.find(({ name }) => name === callee?.endpoint.network);
				if (caller.peer?.service !== ends.from || !network || fault.case === "truncated" && protocol === "tcp") continue;
				const fate = queryFate(fault, query, () => this.#freeAddress(network, random));
				if (!fate) continue;
				hit.connections += 1;
				hit.bytes += bytes.length;
				if (fate.delayMs) await sleepUntil(performance.now() + fate.delayMs, lifted);
				return fate.drop ? void 0 : fate.answer ?? answer(bytes, from, protocol);
			}
			return answer(bytes, from, protocol);
		};
	}
	#freeAddress({ subnet, hubAddress, exits }, random) {
		const { first, last } = parseSubnet(subnet);
		for (let draws = 0; draws < MOST_DRAWS; draws += 1) {
			const address = addressText(first + 2n + BigInt(random.below(Number(last - first) - 2)));
			if (!exits.some(({ router, gateway }) => address === router || address === gateway) && !this.#directory.holds(address)) return address;
		}
		return hubAddress;
	}
};
// src/hub/packet-counter.ts
async function countPackets(chain, { protocol, port }, paths) {
	const families = Map.groupBy(paths, ({ caller }) => familyOf$1(caller.endpoint.address));
	try {
		for (const [family, own] of families) {
			const rules = own.flatMap(({ caller: { endpoint: caller }, callee: { endpoint: callee } }) => [`-A ${chain} -s ${caller.address} -d ${callee.shadows.join()} -p ${protocol} --dport ${port}`, `-A ${chain} -s ${callee.address} -d ${caller.shadows.join()} -p ${protocol} --sport ${port}`]);
			await changeTables(family, { mangle: [
				`:${chain} - [0:0]`,
				...rules,
				`-A PREROUTING -j ${chain}`
			] });
		}
	} catch {
		return;
	}
	return {
		async count() {
			const lists = [...families.keys()].map((family) => iptables(family, "-t", "mangle", "-v", "-S", chain));
			return (await Promise.all(lists)).join("").matchAll(/ -c (\d+) /g).reduce((sum, [, packets]) => sum + Number(packets), 0);
		},
		async remove() {
			for (const family of families.keys()) await changeTables(family, { mangle: [
				`-D PREROUTING -j ${chain}`,
				`-F ${chain}`,
				`-X ${chain}`
			] });
		}
	};
}
// src/core/socket-table.ts
const FIRST_EPHEMERAL_PORT = 32768;
const LISTENING = {
	tcp: "0A",
	udp: "07"
};
function parseSockets(protocol, table) {
	return [...table.matchAll(/^ *\d+: (\w+):(\w{4}) (\w+):(\w{4}) (\w\w) (\w+)(?:\S+ +){5}(\d+)/gm)].map(([, address, port, remoteAddress, remotePort, state, unsent, inode]) => ({
		protocol,
		isListening: state === LISTENING[protocol],
		address: kernelAddress(address),
		port: parseInt(port, 16),
		remoteAddress: kernelAddress(remoteAddress),
		remotePort: parseInt(remotePort, 16),
		unsentBytes: parseInt(unsent, 16),
		inode: Number(inode)
	}));
}
// src/hub/sockets.ts
const TABLES = [
	"tcp",
	"tcp6",
	"udp",
	"udp6"
];
function socketCounts(pid) {
	const read = (file) => {
		try {
			return readFileSync(`/proc/${pid}/net/${file}`, "latin1").match(/^(TCP|UDP)6?: inuse \d+/gm) ?? [];
		} catch {
			return [];
		}
	};
	return [...read("sockstat"), ...read("sockstat6")].join();
}
function refusalCounts() {
	const rows = readFileSync("/proc/net/snmp", "latin1").split("\n").map((line) => line.split(" "));
	const counter = (table, name) => {
		const [names, values] = rows.filter(([first]) => first === table);
		return values?.[names?.indexOf(name) ?? 0];
	};
	return `${counter("Tcp:", "OutRsts")} ${counter("Udp:", "NoPorts")}`;
}
function readSockets(pid) {
	const counts = socketCounts(pid);
	return readTables(pid, TABLES.filter((table) => new RegExp(`${table}: inuse [1-9]`, "i").test(counts)));
}
function readAllSockets(pid) {
	return readTables(pid, TABLES);
}
async function readTables(pid, tables) {
	const read = async (table) => parseSockets(table.slice(0, 3), await readFile(`/proc/${pid}/net/${table}`, "latin1").catch(() => ""));
	return (await Promise.all(tables.map(read))).flat();
}
// src/hub/partition.ts
const LOCAL_PREFERENCE = 3e4;
const LOOK_EVERY_MS = 200;
var Partitions = class {
	#roomMade = new Map();
	#count = 0;
	async place(link, ends, paths) {
		const families = new Set(paths.map(familyOf));
		for (const family of families) await this.#makeRoom(family);
		const preference = String(1 + this.#count++ % 29999);
		const rules = paths.flatMap((path) => selectors(ends, path).map((selector) => ({
			family: familyOf(path),
			words: `pref ${preference} ${selector} blackhole`.split(" ")
		})));
		const inRelay = link.add({ type: "partition" });
		for (const { family, words } of rules) await ip(family, "rule", "add", ...words);
		const dropped = await countPackets(`PARTITION-${preference}`, ends, paths);
		const stuckBytes = new Map();
		const look = async () => {
			for (const [socket, bytes] of await stuckSockets(ends, paths)) stuckBytes.set(socket, bytes);
		};
		const looking = setInterval(() => {
			if (!dropped && stuckBytes.size === 0) look();
		}, LOOK_EVERY_MS).unref();
		const hit = async () => {
			await look();
			const hasDropped = (await dropped?.count() ?? 0) > 0;
			return {
				connections: Math.max(inRelay.hit.connections, stuckBytes.size, Number(hasDropped)),
				bytes: [...stuckBytes.values()].reduce((sum, bytes) => sum + bytes, inRelay.hit.bytes)
			};
		};
		return {
			hit,
			lift: async () => {
				clearInterval(looking);
				const final = await hit();
				for (const { family, words } of rules.toReversed()) await ip(family, "rule", "del", ...words);
				inRelay.lift();
				await dropped?.remove();
				return final;
			}
		};
	}
	async #makeRoom(family) {
		const moveLocalRule = async () => {
			await ip(family, "rule", "add", "pref", String(LOCAL_PREFERENCE), "lookup", "local");
			await ip(family, "rule", "del", "pref", "0");
		};
		if (!this.#roomMade.has(family)) this.#roomMade.set(family, moveLocalRule());
		await this.#roomMade.get(family);
	}
};
function familyOf({ caller }) {
	return isIpv6(caller.endpoint.address) ? "-6" : "-4";
}
function selectors({ protocol, port }, { caller, callee }) {
	const legs = [...callee.endpoint.shadows.map((shadow) => [caller.endpoint.address, shadow]), ...caller.endpoint.shadows.map((shadow) => [shadow, callee.endpoint.address])];
	const ipProtocol = protocol === "tcp" ? 6 : 17;
	return legs.flatMap(([client, server]) => [`from ${client} to ${server} ipproto ${ipProtocol} dport ${port}`, `from ${server} to ${client} ipproto ${ipProtocol} sport ${port}`]);
}
async function stuckSockets(ends, paths) {
	const shadows = paths.flatMap(({ callee }) => callee.endpoint.shadows);
	const pids = new Set(paths.flatMap(({ caller }) => caller.peer.pid ?? []));
	return (await Promise.all([...pids].map(readSockets))).flat().filter(({ protocol, remoteAddress, remotePort, unsentBytes }) => protocol === ends.protocol && remotePort === ends.port && shadows.includes(remoteAddress) && unsentBytes > 0).map(({ address, port, unsentBytes }) => [`${address}:${port}`, unsentBytes]);
}
// src/hub/paths.ts
function pathsOf({ from, to }, directory) {
	const placesOf = (service) => directory.peers.filter((peer) => peer.service === service).flatMap((peer) => peer.endpoints.map((endpoint) => ({
		peer,
		endpoint
	})));
	return placesOf(from).flatMap((caller) => placesOf(to).filter((callee) => callee.peer !== caller.peer && areNeighbours(caller.endpoint, callee.endpoint)).map((callee) => ({
		caller,
		callee
	})));
}
// src/hub/refusal.ts
async function refuse$1(link, { port, protocol }, paths) {
	const families = Map.groupBy(protocol === "tcp" ? paths : [], ({ caller }) => familyOf$1(caller.endpoint.address));
	const filters = [];
	try {
		for (const family of families.values()) filters.push(await addFilter(port, family));
	} catch (error) {
		for (const filter of filters) await filter.remove();
		throw error;
	}
	const inRelay = link.add({ type: "refuse" });
	const hit = async () => {
		return {
			connections: (await Promise.all(filters.map((filter) => filter.refused()))).reduce((sum, count) => sum + count, inRelay.hit.connections),
			bytes: 0
		};
	};
	return {
		hit,
		async lift() {
			const final = await hit();
			for (const filter of filters) await filter.remove();
			inRelay.lift();
			return final;
		}
	};
}
async function addFilter(port, paths) {
	const sources = [...new Set(paths.map(({ caller }) => caller.endpoint.address))];
	const shadows = [...new Set(paths.flatMap(({ callee }) => callee.endpoint.shadows))];
	const family = familyOf$1(sources[0]);
	const rule = `INPUT -s ${sources.join()} -d ${shadows.join()} -p tcp --dport ${port} --syn -j REJECT --reject-with tcp-reset`.split(" ");
	await iptables(family, "-I", ...rule);
	return {
		refused: async () => [...(await iptables(family, "-v", "-S", "INPUT")).matchAll(/-s (\S+)\/\d+ -d (\S+)\/\d+ .*--dport (\d+) .*-c (\d+) /g)].filter(([, source = "", shadow = "", rulePort]) => sources.includes(source) && shadows.includes(shadow) && Number(rulePort) === port).reduce((count, match) => count + Number(match[4]), 0),
		remove: () => iptables(family, "-D", ...rule)
	};
}
// src/hub/faults.ts
const CAUGHT_MS = 2e3;
var Faults = class {
	names;
	#links;
	#directory;
	#partitions = new Partitions();
	#placed = new Map();
	#lastId = 0;
	#unavailable;
	constructor(links, directory, seed) {
		this.#links = links;
		this.#directory = directory;
		this.names = new NameFaults(directory, seed);
	}
	get count() {
		return this.#links.faultCount() + this.names.count;
	}
	unavailable() {
		return this.#unavailable ??= findUnavailableFaults();
	}
	async inject(name, fault) {
		const ends = linkEnds(name);
		if (!ends) throw new Error(`${name} is not a link`);
		if (fault.type === "refuse" || fault.type === "partition") {
			const lack = (await this.unavailable()).find((unavailable) => unavailable.fault === fault.type);
			if (lack) throw new Error(`${lack.fault} cannot be made here: ${lack.why}`);
		}
		const link = this.#links.named(name);
		if (fault.type === "dns") return this.#place(this.names.place(ends, fault));
		if (fault.type === "refuse") return this.#place(await refuse$1(link, ends, pathsOf(ends, this.#directory)));
		if (fault.type === "partition") return this.#place(await this.#partitions.place(link, ends, pathsOf(ends, this.#directory)));
		const active = link.add(fault);
		return this.#place({
			hit: () => active.hit,
			lift: () => {
				active.lift();
				return active.hit;
			}
		});
	}
	trap(link, exchange, flow) {
		const trap = this.#links.named(link).trap({
			exchange,
			flow
		});
		let settle;
		const sprung = new Promise((resolve) => settle = resolve);
		trap.sprung.then(() => {
			this.#directory.noteUse([trap.route?.host, trap.route?.localAddress], CAUGHT_MS);
			settle(true);
		});
		return this.#place({
			hit: () => trap.hit,
			sprung,
			lift: (end) => {
				settle(false);
				trap[end]();
				return trap.hit;
			}
		});
	}
	async sprung(id) {
		return await this.#placed.get(id)?.sprung ?? false;
	}
	async hit(id) {
		return this.#get(id).hit();
	}
	async lift(id, end = "release") {
		const placed = this.#get(id);
		this.#placed.delete(id);
		return placed.lift(end);
	}
	#place(placed) {
		this.#placed.set(++this.#lastId, placed);
		return this.#lastId;
	}
	#get(id) {
		const placed = this.#placed.get(id);
		if (!placed) throw new Error(`fault ${id} is not in place`);
		return placed;
	}
};
// src/relay/faults/bandwidth.ts
const bandwidth = {
	flow: "both",
	stream({ bytes_per_second, wait = "after" }, context) {
		const sliceBytes = Math.ceil(wait === "before" ? bytes_per_second / 10 : Math.max(1024, bytes_per_second / 1e3));
		let paidUntilMs = 0;
		return {
			arrived(bytes) {
				if (wait === "before" || bytes > sliceBytes || paidUntilMs > performance.now()) context.hit(bytes);
			},
			*chunk(chunk, arrivedAtMs) {
				paidUntilMs = Math.max(paidUntilMs, arrivedAtMs);
				for (let leftBytes = chunk.length; leftBytes > 0; leftBytes -= sliceBytes) {
					const passBytes = Math.min(leftBytes, sliceBytes);
					const costMs = 1e3 * passBytes / bytes_per_second;
					yield { untilMs: wait === "before" ? paidUntilMs + costMs : paidUntilMs };
					paidUntilMs += costMs;
					context.effects.bandwidthBytes += passBytes;
					yield { passBytes };
				}
			}
		};
	}
};
// src/relay/faults/blackhole.ts
const blackhole = {
	flow: "both",
	stream(_fault, context) {
		let active = false;
		const hit = (bytes) => {
			if (!active) context.effects.blackholes += 1;
			active = true;
			context.hit(bytes);
		};
		return {
			arrived: hit,
			chunk: () => [{ untilMs: 1e400 }],
			*end() {
				hit();
				yield { untilMs: 1e400 };
			}
		};
	},
	datagram(_fault, _datagram, { effects }) {
		effects.blackholes += 1;
		return { drop: true };
	}
};
// src/relay/faults/connection-reset.ts
const connectionReset = {
	flow: "both",
	stream({ flow, on = flow === "to-client" ? "first-chunk" : "start", delay_ms = 0, upstream = "reset" }, context) {
		function* reset() {
			yield { untilMs: performance.now() + delay_ms };
			context.hit();
			context.reset(upstream);
		}
		return {
			arrived: (bytes) => context.hit(bytes),
			...on === "start" ? { start: reset } : {
				chunk: reset,
				end: reset
			}
		};
	}
};
// src/relay/faults/corrupt.ts
const corrupt = {
	flow: "to-client",
	stream: (_fault, context) => ({ chunk(chunk) {
		const offset = context.random.below(chunk.length);
		chunk.writeUInt8(chunk.readUInt8(offset) ^ 255, offset);
		context.hit(1);
	} })
};
// src/relay/distribution.ts
function sampleMs(distribution, random) {
	switch (distribution.type) {
		case "uniform": return between(distribution.min_ms, distribution.max_ms, random);
		case "normal": return normal(distribution.mean_ms, distribution.stddev_ms, random);
		case "pareto": return pareto(distribution.shape, distribution.scale_ms, random);
		case "pareto-normal": return pareto(distribution.pareto_shape, distribution.pareto_scale_ms, random) + normal(distribution.normal_mean_ms, distribution.normal_stddev_ms, random);
	}
}
function between(low, high, random) {
	return low + (high - low) * random.float();
}
function normal(mean, deviation, random) {
	for (;;) {
		const sample = mean + deviation * Math.sqrt(-2 * Math.log(1 - random.float())) * Math.cos(2 * Math.PI * random.float());
		if (sample >= 0) return sample;
	}
}
function pareto(shape, scale, random) {
	return scale / (1 - random.float()) ** (1 / shape);
}
// src/relay/faults/jitter.ts
const jitter = {
	flow: "to-client",
	rollsEachChunk: true,
	stream: (fault, context) => ({ *chunk(chunk) {
		const delayMs = drawMs$1(fault, context);
		if (delayMs === void 0) return;
		context.hit(chunk.length);
		yield { untilMs: performance.now() + delayMs };
	} }),
	datagram(fault, _datagram, context) {
		const delayMs = drawMs$1(fault, context);
		return delayMs === void 0 ? void 0 : { delayMs };
	}
};
function drawMs$1({ probability = 1, min_delay_ms = 0, max_delay_ms }, { random, effects }) {
	if (random.float() >= probability) return void 0;
	const delayMs = between(min_delay_ms, max_delay_ms, random);
	effects.jitterCount += 1;
	effects.jitterMs += delayMs;
	return delayMs;
}
// src/relay/faults/latency.ts
const WINDOW_BYTES$1 = 8388608;
function delayEachChunk(fault, context) {
	return {
		windowBytes: WINDOW_BYTES$1,
		arrived: (bytes) => context.hit(bytes),
		chunk: (_chunk, arrivedAtMs) => [{ untilMs: arrivedAtMs + drawMs(fault, context) }]
	};
}
function delayOnce(fault, context) {
	let untilMs;
	const begin = () => untilMs ??= performance.now() + drawMs(fault, context);
	return {
		start() {
			if (context.direction === "to-upstream") begin();
		},
		arrived(bytes) {
			if (begin() > performance.now()) context.hit(bytes);
		},
		chunk: () => [{ untilMs: begin() }]
	};
}
function drawMs({ ms = 0, distribution, spread_ms }, { random, effects }) {
	const baseMs = distribution ? sampleMs(distribution, random) : ms;
	const delayMs = spread_ms ? Math.max(0, baseMs + between(-spread_ms, spread_ms, random)) : baseMs;
	effects.latencyCount += 1;
	effects.latencyMs += delayMs;
	return delayMs;
}
// src/relay/faults/index.ts
const behaviours = {
	latency: {
		flow: "to-client",
		stream: (fault, context) => fault.per === "connection" ? delayOnce(fault, context) : delayEachChunk(fault, context),
		datagram: (fault, _datagram, context) => ({ delayMs: drawMs(fault, context) })
	},
	jitter,
	bandwidth,
	blackhole,
	"connection-reset": connectionReset,
	refuse: {
		flow: "to-upstream",
		stream: (_fault, context) => ({ start() {
			if (!context.isNew) return;
			context.hit();
			context.reset("reset");
		} })
	},
	partition: blackhole,
	timeout: {
		flow: "both",
		stream({ ms = 1e400 }, context) {
			const close = () => {
				context.hit();
				context.close();
			};
			const alarm = new Alarm(close);
			const restart = () => alarm.set(performance.now() + ms);
			return {
				start: restart,
				*chunk(chunk) {
					restart();
					context.hit(chunk.length);
					yield { dropBytes: chunk.length };
				},
				stop(reason) {
					alarm.clear();
					if (reason === "lifted") close();
				}
			};
		}
	},
	"limit-data": {
		flow: "to-client",
		stream({ bytes }, context) {
			let leftBytes = Math.max(0, bytes - context.passedBytes);
			return { *chunk(chunk) {
				const passBytes = Math.min(leftBytes, chunk.length);
				leftBytes -= passBytes;
				yield { passBytes };
				if (leftBytes > 0) return;
				context.hit(chunk.length - passBytes);
				context.close();
			} };
		}
	},
	slicer: {
		flow: "to-client",
		stream({ bytes = 1, spread_bytes = 0, delay_ms = 1 }, context) {
			let untilMs = 0;
			return { *chunk(chunk, arrivedAtMs) {
				untilMs = Math.max(untilMs, arrivedAtMs);
				for (let leftBytes = chunk.length; leftBytes > 0; untilMs += delay_ms) {
					const passBytes = Math.max(1, bytes - spread_bytes + context.random.below(2 * spread_bytes + 1));
					if (leftBytes === chunk.length && (passBytes < leftBytes || untilMs > arrivedAtMs)) context.hit(chunk.length);
					leftBytes -= passBytes;
					yield { untilMs };
					yield { passBytes };
				}
			} };
		}
	},
	"slow-close": {
		flow: "to-client",
		stream: ({ ms }, context) => ({ *end(arrivedAtMs) {
			context.hit();
			yield { untilMs: arrivedAtMs + ms };
		} })
	},
	corrupt,
	dns
};
function behaviourOf({ type }) {
	return behaviours[type];
}
// src/relay/applied-fault.ts
var AppliedFault = class {
	hit = {
		connections: 0,
		bytes: 0
	};
	fault;
	#seed;
	#purpose;
	#revision = 0;
	constructor(fault, seed, ...purpose) {
		this.fault = fault;
		this.#seed = seed;
		this.#purpose = purpose;
	}
	get behaviour() {
		return behaviourOf(this.fault);
	}
	get directions() {
		const flow = ("flow" in this.fault ? this.fault.flow : void 0) ?? this.behaviour.flow;
		return flow === "both" ? ["to-upstream", "to-client"] : [flow];
	}
	update(fault) {
		this.fault = fault;
		this.#revision += 1;
	}
	random(connectionNumber, use) {
		let stream;
		const opened = () => stream ??= randomStream(this.#seed, ...this.#purpose, this.#revision, connectionNumber, use);
		return {
			float: () => opened().float(),
			below: (n) => opened().below(n)
		};
	}
	picks(random) {
		const probability = "probability" in this.fault ? this.fault.probability : void 0;
		if (probability === void 0 || this.behaviour.rollsEachChunk) return true;
		return random.float() < probability;
	}
};
// src/relay/trap.ts
const WINDOW_BYTES = 4194304;
var ExchangeTrap = class {
	sprung;
	hit = {
		connections: 0,
		bytes: 0
	};
	#flow;
	#onEnd;
	#exchangesLeft;
	#spring;
	#caught;
	constructor({ exchange, flow }, onEnd) {
		this.#exchangesLeft = exchange;
		this.#flow = flow;
		this.#onEnd = onEnd;
		this.sprung = new Promise((resolve) => this.#spring = resolve);
	}
	get route() {
		return this.#caught?.connection.route;
	}
	count(connection) {
		if (--this.#exchangesLeft !== 0) return;
		const stage = connection.pipes[this.#flow].insert("first");
		this.#caught = {
			connection,
			stage
		};
		stage.shape({
			windowBytes: WINDOW_BYTES,
			chunk: () => [{ untilMs: 1e400 }],
			arrived: (bytes) => {
				connection.passage.impacted = true;
				this.hit.connections = 1;
				this.hit.bytes += bytes;
				this.#spring?.();
			}
		});
	}
	release() {
		this.#end();
	}
	reset() {
		if (this.hit.bytes > 0) this.#caught?.connection.reset();
		this.#end();
	}
	cut() {
		if (this.hit.bytes > 0) this.#caught?.stage.close(Math.floor(this.hit.bytes / 2));
		this.#end();
	}
	#end() {
		this.#caught?.connection.pipes[this.#flow].lift(this.#caught.stage);
		this.#caught = void 0;
		this.#onEnd();
	}
};
// src/relay/link.ts
var Link = class {
	name;
	traffic = {
		connections: 0,
		open: 0,
		bytes: 0,
		exchanges: 0
	};
	observer;
	#seed;
	#members = new Set();
	#traps = new Set();
	#chain = [];
	#faultsEver = 0;
	constructor(name, seed) {
		this.name = name;
		this.#seed = seed;
	}
	get chain() {
		return this.#chain;
	}
	get faultCount() {
		return this.#chain.length + this.#traps.size;
	}
	add(fault) {
		const applied = new AppliedFault(fault, this.#seed, this.name, this.#faultsEver++);
		this.#chain = [...this.#chain, applied];
		for (const member of this.#members) member.apply(applied);
		return {
			hit: applied.hit,
			update: (changed) => {
				if (!this.#chain.includes(applied)) return;
				applied.update(changed);
				for (const member of this.#members) member.apply(applied);
			},
			lift: () => {
				this.#chain = this.#chain.filter((other) => other !== applied);
				for (const member of this.#members) member.lift(applied);
			}
		};
	}
	trap(aim) {
		const trap = new ExchangeTrap(aim, () => this.#traps.delete(trap));
		this.#traps.add(trap);
		return trap;
	}
	join(member) {
		this.#members.add(member);
		this.traffic.open += 1;
		return ++this.traffic.connections;
	}
	leave(member) {
		if (this.#members.delete(member)) this.traffic.open -= 1;
	}
	beginExchange(connection) {
		this.traffic.exchanges += 1;
		if (connection && this.#traps.size > 0) for (const trap of this.#traps) trap.count(connection);
	}
};
// src/hub/links.ts
var Links = class {
	#byName = new Map();
	#seed;
	constructor(seed) {
		this.#seed = seed;
	}
	named(name) {
		let link = this.#byName.get(name);
		if (!link) this.#byName.set(name, link = new Link(name, this.#seed));
		return link;
	}
	traffic() {
		return Object.fromEntries([...this.#byName].filter(([, link]) => link.traffic.connections > 0).map(([name, link]) => [name, link.traffic]));
	}
	faultCount() {
		return [...this.#byName.values()].reduce((count, link) => count + link.faultCount, 0);
	}
};
// src/core/hosts.ts
function allowsHost(patterns, host) {
	return patterns.some((pattern) => pattern.startsWith("*") ? host.endsWith(pattern.slice(1)) : host === pattern);
}
function literalAddresses(hosts) {
	const isAddress = (host) => URL.canParse(`http://[${host.includes(":") ? "" : "::ffff:"}${host}]`);
	return hosts.filter(isAddress).map((host) => addressText(addressNumber(host)));
}
// src/hub/latest.ts
const MOST_KEPT$1 = 4096;
function setLatest(map, key, value) {
	map.delete(key);
	map.set(key, value);
	if (map.size > MOST_KEPT$1) map.delete(map.keys().next().value);
}
// src/hub/call-book.ts
const MOST_KEPT = 2e3;
var CallBook = class {
	#entries = new Map();
	#neededToBoot = new Set();
	addConnections(entry, count) {
		const kept = this.#entry(entry);
		if (kept) kept.connections += count;
	}
	addRefusedLookUp(service, host, type) {
		const lookUps = this.#entry({
			service,
			host,
			outcome: "refused"
		})?.lookUps;
		lookUps?.set(type, (lookUps.get(type) ?? 0) + 1);
	}
	noteNeededToBoot(service, host) {
		if (this.#neededToBoot.size < MOST_KEPT) this.#neededToBoot.add(`${service} ${host}`);
	}
	calls() {
		return [...this.#entries.values()].map(({ lookUps, connections, ...entry }) => ({
			...entry,
			connections: connections + Math.max(0, ...lookUps.values()),
			neededToBoot: this.#neededToBoot.has(`${entry.service} ${entry.host}`)
		}));
	}
	#entry(entry) {
		const key = `${entry.service} ${entry.host} ${entry.outcome}`;
		if (!this.#entries.has(key) && this.#entries.size < MOST_KEPT) this.#entries.set(key, {
			...entry,
			connections: 0,
			lookUps: new Map()
		});
		return this.#entries.get(key);
	}
};
// src/hub/outside-calls.ts
var OutsideCalls = class {
	#directory;
	#readCounts;
	#book = new CallBook();
	#names = new Map();
	#asked = new Map();
	#counted = new Map();
	#isBooting = true;
	constructor(directory, readCounts) {
		this.#directory = directory;
		this.#readCounts = readCounts;
	}
	noteAnswer({ service }, name, addresses) {
		setLatest(this.#asked, `${service} ${name}`, true);
		if (addresses.some((address) => this.#names.get(`${service} ${address}`) !== name)) this.#collect();
		for (const address of addresses) setLatest(this.#names, `${service} ${address}`, name);
	}
	noteOpenLookUp({ service }, name) {
		if (this.#isBooting) this.#book.noteNeededToBoot(service, name);
	}
	noteRefusal(peer, name, type) {
		if (name.endsWith(".arpa")) return;
		const service = peer?.service ?? "?";
		setLatest(this.#asked, `${service} ${name}`, false);
		this.#book.addRefusedLookUp(service, name, type);
	}
	endBoot() {
		this.#collect();
		this.#isBooting = false;
	}
	list() {
		this.#collect();
		return this.#book.calls().filter((call) => call.outcome === "reached" || !this.#isSearchStep(call));
	}
	#isSearchStep({ service, host }) {
		const peer = this.#directory.peers.find((candidate) => candidate.service === service);
		const isKnown = (bare) => this.#asked.has(`${service} ${bare}`) || this.#directory.find({
			peer,
			networks: []
		}, bare) !== void 0;
		const wasAnswered = (domain) => this.#asked.get(`${service} ${host}.${domain}`) === true;
		return bareNames(peer, host).some(isKnown) || (peer?.searchDomains ?? []).some(wasAnswered);
	}
	#collect() {
		const exits = this.#directory.networks.flatMap((network) => network.exits);
		for (const { from, to, outcome, connections } of this.#readCounts?.() ?? []) {
			const key = `${from} ${to} ${outcome}`;
			const fresh = connections - (this.#counted.get(key) ?? 0);
			if (fresh <= 0 || this.#directory.at(to)) continue;
			this.#counted.set(key, connections);
			const service = this.#directory.at(from)?.peer.service ?? "?";
			const address = exits.find(({ gateway }) => gateway === to)?.router ?? to;
			const host = this.#names.get(`${service} ${address}`) ?? address;
			this.#book.addConnections({
				service,
				host,
				outcome
			}, fresh);
			if (this.#isBooting && outcome === "reached") this.#book.noteNeededToBoot(service, host);
		}
	}
};
function bareNames(peer, name) {
	return (peer?.searchDomains ?? []).flatMap((domain) => name.endsWith(`.${domain}`) ? name.slice(0, -domain.length - 1) : []);
}
// src/hub/border.ts
var Border = class {
	#gate;
	#fixed;
	#always;
	#learnt = new Map();
	#patterns;
	#admitted = "";
	#admitting = Promise.resolve();
	constructor(gate, { always, atBoot }, fixed) {
		this.#gate = gate;
		this.#fixed = fixed;
		this.#always = always;
		this.#patterns = [...always, ...atBoot];
	}
	allows(peer, name) {
		return [name, ...bareNames(peer, name)].some((host) => allowsHost(this.#patterns, host));
	}
	allowsAddress(address) {
		return literalAddresses(this.#patterns).includes(address);
	}
	learn(peer, name, addresses) {
		for (const address of addresses) setLatest(this.#learnt, `${peer?.service} ${name} ${address}`, {
			peer,
			name,
			address
		});
		return this.apply();
	}
	seal() {
		this.#patterns = this.#always;
		return this.apply();
	}
	apply() {
		const admit = async () => {
			const addresses = this.#patterns.includes("*") ? "all" : this.#openAddresses();
			if (String(addresses) === this.#admitted) return;
			await this.#gate.admit(addresses);
			this.#admitted = String(addresses);
		};
		return this.#admitting = this.#admitting.then(admit, admit);
	}
	#openAddresses() {
		const named = [...this.#learnt.values()].filter(({ peer, name }) => this.allows(peer, name));
		const all = [
			...this.#fixed,
			...literalAddresses(this.#patterns),
			...named.map(({ address }) => address)
		];
		return [...new Set(all)].toSorted();
	}
};
// src/hub/connection-counts.ts
const KEPT_S = 2e6;
const MOST_PAIRS = 65536;
function counting(outcome) {
	return [
		`-m hashlimit --hashlimit-name ${outcome} --hashlimit-mode srcip,dstip --hashlimit-upto 1/second`,
		`--hashlimit-rate-match --hashlimit-rate-interval ${KEPT_S} --hashlimit-htable-expire ${KEPT_S * 1e3}`,
		`--hashlimit-htable-size 1024 --hashlimit-htable-max ${MOST_PAIRS}`
	].join(" ");
}
function readCounts() {
	return ["reached", "refused"].flatMap((outcome) => [...(tableOf("ipt", outcome) + tableOf("ip6t", outcome)).matchAll(/^\d+ (\S+):0->(\S+):0 \d+ (\d+)/gm)].map(([, from, to, packets]) => ({
		from: addressText(addressNumber(from)),
		to: addressText(addressNumber(to)),
		outcome,
		connections: Number(packets)
	})));
}
function tableOf(family, outcome) {
	try {
		return readFileSync(`/proc/net/${family}_hashlimit/${outcome}`, "latin1");
	} catch {
		return "";
	}
}
// src/hub/filter-gate.ts
async function filterGate({ family, exits, ownPorts }, isCounting) {
	const ifCounting = (rule) => isCounting ? [rule] : [];
	await changeTables(family, {
		nat: [
			":TO-MACHINE - [0:0]",
			"-A PREROUTING -j TO-MACHINE",
			...ifCounting(`-A POSTROUTING -m addrtype ! --src-type LOCAL ${counting("reached")}`),
			"-A POSTROUTING -m addrtype ! --src-type LOCAL -j MASQUERADE"
		],
		filter: [
			":OPEN - [0:0]",
			":REFUSE - [0:0]",
			":AS-MACHINE - [0:0]",
			"-A FORWARD -m conntrack --ctstate ESTABLISHED,RELATED --ctdir REPLY -j ACCEPT",
			"-A FORWARD -j OPEN",
			"-A FORWARD -j REFUSE",
			...ifCounting(`-A REFUSE -m conntrack --ctstate NEW ${counting("refused")}`),
			"-A REFUSE -p tcp -j REJECT --reject-with tcp-reset",
			"-A REFUSE -j REJECT",
			...exits.flatMap(({ router, hubAddress }) => [router, hubAddress].map((address) => `-A INPUT -d ${address} -m conntrack --ctstate NEW -j AS-MACHINE`)),
			...["tcp", "udp"].flatMap((protocol) => [...[53, ...ownPorts].flatMap((port) => exits.map(({ hubAddress }) => `-A AS-MACHINE -d ${hubAddress} -p ${protocol} --dport ${port} -j RETURN`)), `-A AS-MACHINE -p ${protocol} -j REFUSE`])
		]
	});
	const outward = exits.filter(({ internal }) => !internal);
	for (const { gateway, table } of outward) await ip(`-${family}`, "route", "replace", "default", "via", gateway, "table", table);
	return {
		isCounting,
		admit(addresses) {
			const toMachine = outward.filter(({ router }) => addresses === "all" || addresses.includes(router));
			const aims = addresses === "all" ? [""] : [...addresses, ...toMachine.map(({ gateway }) => gateway)].map((address) => `-d ${address}`);
			return changeTables(family, {
				nat: [":TO-MACHINE - [0:0]", ...toMachine.map(({ router, gateway }) => `-A TO-MACHINE -d ${router} -j DNAT --to-destination ${gateway}`)],
				filter: [":OPEN - [0:0]", ...aims.map((aim) => `-A OPEN ${aim} -j ACCEPT`)]
			});
		}
	};
}
// src/hub/route-gate.ts
const EVERYTHING = {
	4: ["0.0.0.0/1", "128.0.0.0/1"],
	6: ["::/1", "8000::/1"]
};
function routeGate({ family, exits }) {
	const routed = new Set();
	const change = async (verb, aim) => {
		for (const { gateway, table } of exits.filter(({ internal }) => !internal)) await ip(`-${family}`, "route", verb, aim, "via", gateway, "table", table);
	};
	return {
		isCounting: false,
		async admit(addresses) {
			const wanted = new Set(addresses === "all" ? EVERYTHING[family] : addresses);
			for (const aim of wanted.difference(routed)) {
				await change("replace", aim);
				routed.add(aim);
			}
			for (const aim of routed.difference(wanted)) {
				await change("del", aim);
				routed.delete(aim);
			}
		}
	};
}
// src/hub/gate.ts
const PREFERENCE = {
	own: "31000",
	forwarded: "31001"
};
async function makeGate(networks, ownPorts) {
	const exits = networks.flatMap(({ exits: own, internal }, index) => own.map((exit) => ({
		...exit,
		internal,
		table: String(1 + index)
	})));
	const sides = [...Map.groupBy(exits, ({ router }) => familyOf$1(router))];
	const gates = await Promise.all(sides.map(async ([family, own]) => ({
		family,
		gate: await gateOf({
			family,
			exits: own,
			ownPorts
		})
	})));
	for (const { hubAddress, exits: own } of networks) await ownAddresses(hubAddress, own.map(({ router }) => router));
	return {
		isCounting: gates.every(({ gate }) => gate.isCounting),
		async admit(addresses) {
			for (const { family, gate } of gates) await gate.admit(addresses === "all" ? addresses : addresses.filter((address) => familyOf$1(address) === family));
		}
	};
}
async function gateOf(side) {
	const run = (...args) => ip(`-${side.family}`, ...args);
	const uplink = side.exits.find(({ internal }) => !internal);
	if (uplink) await run("route", "replace", "default", "via", uplink.gateway);
	await run("rule", "add", "pref", PREFERENCE.own, "iif", "lo", "lookup", "main");
	for (const { subnet, table } of side.exits) {
		await run("route", "add", "unreachable", "default", "table", table);
		await run("rule", "add", "pref", PREFERENCE.forwarded, "from", subnet, "lookup", table);
	}
	return filterGate(side, true).catch(() => filterGate(side, false)).catch(() => routeGate(side));
}
// src/hub/outside.ts
async function closeOutside(directory, openHosts) {
	const { networks, peers } = directory;
	const gate = await makeGate(networks, [...new Set(peers.flatMap(({ published }) => published.map(({ hostPort }) => hostPort)))]);
	const calls = new OutsideCalls(directory, gate.isCounting ? readCounts : void 0);
	const machine = machineAddresses();
	const border = new Border(gate, openHosts, peers.flatMap((peer) => peer.openHosts.flatMap(([name, address]) => {
		const addresses = address === "host-gateway" ? machine : [address];
		calls.noteAnswer(peer, name, addresses);
		return addresses;
	})));
	await border.apply();
	return {
		border,
		calls,
		machine
	};
}
function machineAddresses() {
	return readFileSync("/etc/hosts", "latin1").split("\n").map((line) => line.split(/\s+/)).flatMap(([address, name]) => name === "machine.invalid" ? address : []);
}
// src/hub/resolver.ts
const DOCKER_RESOLVER = "127.0.0.11";
const TTL_SECONDS = 600;
const [NO_ERROR, SERVER_FAILURE, NO_SUCH_NAME, REFUSED] = [
	0,
	2,
	3,
	5
];
const CALLER_WAIT_MS = 3e3;
const FIRST_START_WAIT_MS = 1500;
var Resolver = class {
	#directory;
	#shadows;
	#outside;
	constructor(directory, shadows, outside) {
		this.#directory = directory;
		this.#shadows = shadows;
		this.#outside = outside;
	}
	async answer(bytes, from, protocol) {
		try {
			const query = import_dns_packet.default.decode(bytes);
			const [question] = query.questions ?? [];
			if (!question || query.type !== "query") return void 0;
			const caller = this.#directory.caller(from);
			return await this.#answer({
				bytes,
				query,
				question,
				name: question.name.toLowerCase(),
				caller,
				protocol
			});
		} catch {
			return;
		}
	}
	async #answer(asking) {
		const { query, question, name, caller } = asking;
		const owner = this.#directory.at(reversedAddress(name));
		if (owner) return reply(query, NO_ERROR, [{
			type: "PTR",
			name: question.name,
			ttl: TTL_SECONDS,
			data: owner.endpoint.names[0]
		}]);
		await this.#directory.until(() => caller.peer?.pid !== null, CALLER_WAIT_MS);
		const { hosts = {}, resolvers = [] } = caller.peer ?? {};
		if (Object.hasOwn(hosts, name)) return this.#answerExtraHost(asking, hosts[name]);
		const places = this.#directory.find(caller, name);
		if (places) return this.#answerInside(asking, places);
		if (!resolvers.some((server) => this.#directory.at(server))) {
			if (caller.networks.every(({ internal }) => internal)) return reply(query, SERVER_FAILURE);
			if (!this.#outside.border.allows(caller.peer, name)) return this.#refuse(asking);
		}
		for (const server of resolvers.length > 0 ? resolvers : [DOCKER_RESOLVER]) {
			const answer = await this.#ask(asking, server);
			if (answer && ![SERVER_FAILURE, REFUSED].includes(answer.readUInt8(3) & 15)) return this.#vet(asking, answer);
		}
		return reply(query, SERVER_FAILURE);
	}
	async #answerExtraHost(asking, addresses) {
		const { query, question, name, caller } = asking;
		const { border, machine } = this.#outside;
		const given = this.#directory.networks.some(({ hubAddress }) => addresses.includes(hubAddress)) && border.allows(caller.peer, name) ? machine : addresses;
		return this.#vet(asking, reply(query, NO_ERROR, records(question, given)));
	}
	async #answerInside({ query, question, caller }, places) {
		await this.#directory.until(() => places.every(({ peer }) => peer.hasStarted), FIRST_START_WAIT_MS);
		const running = places.filter(({ peer }) => peer.pid !== null);
		if (running.length === 0) return reply(query, NO_SUCH_NAME);
		const answers = records(question, await Promise.all(running.map((place) => this.#addressFor(caller, place))));
		const first = (query.id ?? 0) % answers.length;
		return reply(query, NO_ERROR, [...answers.slice(first), ...answers.slice(0, first)]);
	}
	async #ask({ bytes, caller: { peer }, protocol }, server) {
		const place = this.#directory.at(server);
		if (!place) return askUpstream(bytes, server, protocol);
		const endpoint = peer?.endpoints.find((own) => areNeighbours(own, place.endpoint));
		if (!peer || !endpoint || place.peer.pid === null) return void 0;
		await this.#shadows.freshen(place.peer);
		return askUpstream(bytes, shadowOf(place), protocol, shadowOf({
			peer,
			endpoint
		}));
	}
	async #vet(asking, bytes) {
		const { name, caller } = asking;
		const packet = import_dns_packet.default.decode(bytes);
		const { answers = [], additionals = [] } = packet;
		const given = [...answers, ...additionals].filter((record) => record.type === "A" || record.type === "AAAA");
		for (const record of given) record.data = addressText(addressNumber(record.data));
		const outside = given.map(({ data }) => data).filter((address) => !this.#directory.holds(address) && !isLoopback(address));
		const { border, calls } = this.#outside;
		if (!border.allows(caller.peer, name) && !outside.every((address) => border.allowsAddress(address))) return this.#refuse(asking);
		if (caller.peer && given.length > 0) calls.noteAnswer(caller.peer, name, given.map(({ data }) => data));
		if (caller.peer && border.allows(caller.peer, name)) calls.noteOpenLookUp(caller.peer, name);
		if (outside.length > 0) await border.learn(caller.peer, name, outside);
		const inside = given.filter(({ data }) => this.#directory.at(data));
		for (const record of inside) record.data = await this.#addressFor(caller, this.#directory.at(record.data));
		return inside.length > 0 ? import_dns_packet.default.encode(packet) : bytes;
	}
	#refuse({ query, question, name, caller }) {
		this.#outside.calls.noteRefusal(caller.peer, name, question.type);
		return reply(query, NO_SUCH_NAME);
	}
	async #addressFor(caller, place) {
		await this.#shadows.freshen(place.peer);
		return place.peer === caller.peer ? place.endpoint.address : shadowOf(place);
	}
};
function reversedAddress(name) {
	const digits = name.split(".").slice(0, -2).toReversed();
	if (name.endsWith(".in-addr.arpa")) return digits.join(".");
	return /^([\da-f]\.){32}ip6\.arpa$/.test(name) ? addressText(BigInt(`0x${digits.join("")}`)) : "";
}
function records({ name, type }, addresses) {
	return addresses.map((data) => ({
		type: isIpv6(data) ? "AAAA" : "A",
		name,
		ttl: TTL_SECONDS,
		data
	})).filter((record) => record.type === type);
}
function reply({ id, flags = 0, questions }, code, answers = []) {
	const echoed = flags & 256;
	return import_dns_packet.default.encode({
		type: "response",
		id,
		flags: echoed | 128 | code,
		questions,
		answers
	});
}
// src/relay/passage.ts
var Effects = class {
	latencyCount = 0;
	latencyMs = 0;
	jitterCount = 0;
	jitterMs = 0;
	bandwidthBytes = 0;
	blackholes = 0;
	resets = 0;
	dnsInterventions = 0;
	add(other) {
		this.latencyCount += other.latencyCount;
		this.latencyMs += other.latencyMs;
		this.jitterCount += other.jitterCount;
		this.jitterMs += other.jitterMs;
		this.bandwidthBytes += other.bandwidthBytes;
		this.blackholes += other.blackholes;
		this.resets += other.resets;
		this.dnsInterventions += other.dnsInterventions;
	}
};
var Passage = class {
	protocol;
	peer;
	bytes = {
		"to-upstream": 0,
		"to-client": 0
	};
	effects = new Effects();
	impacted = false;
	endedBy;
	failure;
	constructor(protocol, peer) {
		this.protocol = protocol;
		this.peer = peer;
	}
};
// src/relay/stage.ts
const DEFAULT_WINDOW_BYTES = 65536;
const PIECE_OVERHEAD_BYTES = 256;
const MOST_TURNS_AT_ONCE = 4096;
var ShaperStage = class {
	heldBytes = 0;
	passedBytes = 0;
	#owner;
	#alarm = new Alarm(() => this.#wake());
	#queue = [];
	#shaper = {};
	#steps;
	#onPiece = false;
	#state = "idle";
	constructor(owner) {
		this.#owner = owner;
	}
	get loadBytes() {
		return this.heldBytes + this.#queue.length * PIECE_OVERHEAD_BYTES;
	}
	get windowBytes() {
		return this.#shaper.windowBytes ?? DEFAULT_WINDOW_BYTES;
	}
	shape(shaper) {
		if (this.#state === "stopped") return;
		this.#alarm.clear();
		this.#shaper.stop?.("updated");
		this.#shaper = shaper;
		this.#state = "busy";
		this.#begin(shaper.start?.(), false);
		this.#run();
	}
	push(piece) {
		if (this.#state === "stopped") return;
		this.#queue.push({
			piece,
			arrivedAtMs: performance.now()
		});
		if (typeof piece !== "string") {
			this.heldBytes += piece.length;
			this.#shaper.arrived?.(piece.length);
		}
		if (this.#state === "idle") this.#run();
	}
	lift() {
		this.#shaper.stop?.("lifted");
		for (const piece of this.#halt()) this.#owner.emit(this, piece);
	}
	close(passBytes = 0) {
		if (this.#state === "stopped") return;
		const chunks = this.#halt().filter((piece) => typeof piece !== "string");
		if (passBytes > 0) this.#owner.emit(this, Buffer.concat(chunks).subarray(0, passBytes));
		this.#owner.emit(this, "close");
	}
	discard() {
		this.#shaper.stop?.("closed");
		this.#halt();
	}
	#halt() {
		const held = this.#queue.map(({ piece }) => piece);
		this.#state = "stopped";
		this.#alarm.clear();
		this.#queue = [];
		this.heldBytes = 0;
		return held;
	}
	#begin(steps, onPiece) {
		this.#steps = (steps ?? [])[Symbol.iterator]();
		this.#onPiece = onPiece;
	}
	#wake() {
		this.#run();
		this.#owner.regulate();
	}
	#run() {
		if (this.#state === "idle") this.#state = "busy";
		for (let turns = 0; this.#state === "busy"; turns += 1) {
			if (turns === MOST_TURNS_AT_ONCE) return this.#alarm.set(0);
			const head = this.#queue[0];
			if (!this.#steps) {
				if (!head) break;
				const { piece, arrivedAtMs } = head;
				const isEnding = typeof piece === "string";
				this.#begin(isEnding ? this.#shaper.end?.(arrivedAtMs) : this.#shaper.chunk?.(piece, arrivedAtMs), true);
				continue;
			}
			const { done, value: step } = this.#steps.next();
			if (this.#state !== "busy") return;
			if (done) this.#finishPiece();
			else if ("passBytes" in step) this.#pass(this.#take(step.passBytes));
			else if ("dropBytes" in step) this.#take(step.dropBytes);
			else if (step.untilMs > performance.now()) return this.#alarm.set(step.untilMs);
		}
		if (this.#state === "busy") this.#state = "idle";
	}
	#finishPiece() {
		this.#steps = void 0;
		const piece = this.#onPiece ? this.#queue.shift()?.piece : void 0;
		if (typeof piece === "string") return this.#owner.emit(this, piece);
		if (!piece) return;
		this.heldBytes -= piece.length;
		this.#pass(piece);
	}
	#take(bytes) {
		const head = this.#queue[0];
		if (!head || typeof head.piece === "string") throw new Error("a fault asked for bytes when it had no chunk");
		const taken = head.piece.subarray(0, bytes);
		head.piece = head.piece.subarray(bytes);
		this.heldBytes -= taken.length;
		return taken;
	}
	#pass(chunk) {
		this.passedBytes += chunk.length;
		if (chunk.length > 0) this.#owner.emit(this, chunk);
	}
};
// src/relay/pipe.ts
var Pipe = class {
	source;
	sink;
	#owner;
	#stages = [];
	constructor(source, sink, owner) {
		this.source = source;
		this.sink = sink;
		this.#owner = owner;
	}
	carry(chunk) {
		const first = this.#stages[0];
		if (first) first.push(Buffer.from(chunk));
		else this.#deliver(chunk);
		this.regulate();
	}
	finish(ending) {
		this.#send(this.#stages[0], ending);
	}
	insert(before) {
		const stage = new ShaperStage(this);
		const index = before === "first" ? 0 : before ? this.#stages.indexOf(before) : -1;
		this.#stages = this.#stages.toSpliced(index < 0 ? this.#stages.length : index, 0, stage);
		return stage;
	}
	lift(stage) {
		stage.lift();
		this.#stages = this.#stages.filter((other) => other !== stage);
		this.regulate();
	}
	discard() {
		for (const stage of this.#stages) stage.discard();
		this.#stages = [];
	}
	emit(from, piece) {
		const index = this.#stages.indexOf(from);
		if (index >= 0) this.#send(this.#stages[index + 1], piece);
	}
	regulate() {
		let loadBytes = 0;
		let windowBytes = 0;
		for (const stage of this.#stages) {
			loadBytes += stage.loadBytes;
			windowBytes = Math.max(windowBytes, stage.windowBytes);
		}
		this.source.setReading(!this.sink.isBehind && loadBytes <= windowBytes);
	}
	#send(stage, piece) {
		if (stage) stage.push(piece);
		else if (typeof piece === "string") this.#owner.ended(this, piece);
		else this.#deliver(piece);
	}
	#deliver(chunk) {
		if (this.sink.write(chunk)) this.#owner.delivered(this, chunk.length);
	}
};
// src/relay/wire.ts
const handleOf = (owner) => Reflect.get(owner, "_handle");
const readBuffer = Buffer.allocUnsafeSlow(524288);
const CONNECT_TIMEOUT_MS = 1e4;
const LINGER_MS = 1e3;
function createWireServer(accept) {
	const server = createServer();
	return server.on("listening", () => {
		const listening = handleOf(server);
		if (!listening) return;
		listening.setNoDelay(true);
		listening.onconnection = (_status, handle) => {
			if (!handle) return;
			const peer = {
				address: "",
				port: 0
			};
			if (handle.getpeername(peer) === 0) accept({
				peer,
				handle
			});
			else handle.close();
		};
	});
}
function turnAway({ handle }) {
	new Socket({
		handle,
		manualStart: true
	}).on("error", () => {}).resetAndDestroy();
}
var Wire = class {
	#owner;
	#socket;
	#fd;
	#connected;
	#reading = false;
	#resetWhenFlushed = false;
	#finishedReading = false;
	#writeError;
	#timer;
	constructor(owner, accepted) {
		this.#owner = owner;
		this.#connected = accepted !== void 0;
		this.#fd = accepted?.handle.fd ?? -1;
		const callback = (bytes) => {
			owner.received(this, readBuffer.subarray(0, bytes));
			noteRead();
			return true;
		};
		const options = {
			handle: accepted?.handle,
			manualStart: true,
			allowHalfOpen: true,
			onread: {
				buffer: readBuffer,
				callback
			}
		};
		this.#socket = new Socket(options).on("end", () => this.#finished()).on("error", (error) => owner.broke(this, error)).on("close", () => {
			clearTimeout(this.#timer);
			owner.closed();
		});
	}
	get isConnected() {
		return this.#connected;
	}
	get isBehind() {
		return !this.#socket.destroyed && (!this.#connected || this.#socket.writableLength > 0);
	}
	dial({ host, port, localAddress }) {
		this.#timer = setTimeout(() => {
			this.#socket.destroy(Object.assign(new Error(`connect ETIMEDOUT ${host}:${port}`), { code: "ETIMEDOUT" }));
		}, CONNECT_TIMEOUT_MS);
		this.#reading = true;
		this.#socket.connect({
			host,
			port,
			localAddress
		}, () => {
			clearTimeout(this.#timer);
			this.#connected = true;
			this.#socket.setNoDelay(true);
			this.#fd = handleOf(this.#socket)?.fd ?? -1;
			this.#owner.caughtUp();
		});
	}
	setReading(reading) {
		if (reading === this.#reading || !this.#connected) return;
		this.#reading = reading;
		if (reading) this.#socket.resume();
		else this.#socket.pause();
	}
	write(chunk) {
		const socket = this.#socket;
		if (socket.destroyed || socket.writableEnded || this.#writeError) return false;
		const writtenBytes = socket.writableLength === 0 ? this.#tryWrite(chunk) : 0;
		if (this.#writeError && this.#finishedReading) socket.destroy(this.#writeError);
		if (this.#writeError) return false;
		if (writtenBytes < chunk.length) socket.write(Buffer.from(chunk.subarray(writtenBytes)), this.#flushed);
		return true;
	}
	end() {
		if (this.#writeError) return;
		if (this.#finishedReading && this.#socket.writableLength === 0) this.destroy();
		else this.#socket.end();
	}
	close() {
		if (!this.#connected) return this.destroy();
		this.setReading(true);
		this.#socket.end(() => {
			if (!this.#socket.destroyed) this.#timer = setTimeout(() => this.destroy(), LINGER_MS).unref();
		});
	}
	resetBehindWrites() {
		if (this.#socket.writableLength === 0) return this.reset();
		this.#resetWhenFlushed = true;
		clearTimeout(this.#timer);
		this.#timer = setTimeout(() => this.reset(), LINGER_MS).unref();
	}
	reset() {
		const socket = this.#socket;
		if (socket.destroyed || !this.#connected) this.destroy();
		else if (socket.writableEnded && !socket.writableFinished && socket.writableLength === 0) socket.once("finish", () => this.reset());
		else socket.resetAndDestroy();
	}
	destroy() {
		this.#socket.destroy();
	}
	#tryWrite(chunk) {
		if (this.#fd < 0) return 0;
		try {
			return writeSync(this.#fd, chunk, 0, chunk.length);
		} catch (error) {
			if (error.code !== "EAGAIN") this.#writeError = error;
			return 0;
		}
	}
	#finished() {
		this.#finishedReading = true;
		if (!this.#writeError && !this.#socket.destroyed && !this.#socket.writableEnded) this.#tryWrite(readBuffer.subarray(0, 0));
		if (this.#writeError) this.#socket.destroy(this.#writeError);
		else this.#owner.finished(this);
	}
	#flushed = () => {
		if (this.#socket.writableLength > 0) return;
		if (this.#resetWhenFlushed) this.reset();
		else this.#owner.caughtUp();
	};
};
// src/relay/connection.ts
var Connection = class {
	passage;
	pipes;
	route;
	#link;
	#owner;
	#client;
	#upstream;
	#number;
	#grips;
	#openWires = 2;
	#clientSpokeLast = false;
	#ending = false;
	constructor(accepted, route, owner) {
		this.route = route;
		this.#link = route.link;
		this.#owner = owner;
		this.passage = new Passage("tcp", accepted.peer);
		this.#client = new Wire(this, accepted);
		this.#upstream = new Wire(this);
		this.pipes = {
			"to-upstream": new Pipe(this.#client, this.#upstream, this),
			"to-client": new Pipe(this.#upstream, this.#client, this)
		};
		this.#number = this.#link.join(this);
		this.#link.observer?.opened(this.passage);
		for (const applied of this.#link.chain) this.apply(applied, true);
		if (!this.#ending) this.#upstream.dial(route);
	}
	apply(applied, isNew = false) {
		const { behaviour, fault } = applied;
		if (!behaviour.stream || this.#ending) return;
		const grip = this.#grips?.get(applied) ?? {
			stages: {},
			counted: false
		};
		(this.#grips ??= new Map()).set(applied, grip);
		const directions = applied.picks(applied.random(this.#number, "roll")) ? applied.directions : [];
		for (const direction of ["to-upstream", "to-client"]) {
			if (this.#ending) return;
			if (directions.includes(direction)) {
				const stage = grip.stages[direction] ??= this.pipes[direction].insert(this.#stageAfter(applied, direction));
				stage.shape(behaviour.stream(fault, this.#context(applied, grip, direction, stage, isNew)));
			} else grip.stages[direction]?.shape({});
			if (!isNew) this.pipes[direction].regulate();
		}
	}
	lift(applied) {
		const stages = this.#grips?.get(applied)?.stages ?? {};
		this.#grips?.delete(applied);
		if (stages["to-upstream"]) this.pipes["to-upstream"].lift(stages["to-upstream"]);
		if (stages["to-client"]) this.pipes["to-client"].lift(stages["to-client"]);
	}
	reset(upstream = "reset") {
		if (!this.#stop("fault")) return;
		this.passage.effects.resets = 1;
		this.#client.reset();
		if (upstream === "reset") this.#upstream.reset();
		else this.#upstream.close();
	}
	destroy() {
		this.#stop("shutdown");
		this.#client.destroy();
		this.#upstream.destroy();
	}
	received(wire, chunk) {
		if (this.#ending) return;
		const fromClient = wire === this.#client;
		if (fromClient && !this.#clientSpokeLast) this.#link.beginExchange(this);
		this.#clientSpokeLast = fromClient;
		this.#link.traffic.bytes += chunk.length;
		this.#pipeFrom(wire).carry(chunk);
	}
	finished(wire) {
		if (!this.#ending) this.#pipeFrom(wire).finish("end");
	}
	broke(wire, error) {
		if (this.#ending) return;
		this.passage.failure ??= {
			stage: wire.isConnected ? "transfer" : "connect",
			error
		};
		if (!wire.isConnected) this.#owner.unreachable(this.route);
		this.#pipeFrom(wire).finish("reset");
		this.caughtUp();
	}
	caughtUp() {
		if (this.#ending) return;
		this.pipes["to-upstream"].regulate();
		this.pipes["to-client"].regulate();
	}
	closed() {
		if (--this.#openWires > 0) return;
		this.#stop();
		this.#link.leave(this);
		this.#link.observer?.closed(this.passage);
		this.#owner.closed(this);
	}
	delivered(pipe, bytes) {
		this.passage.bytes[pipe.sink === this.#upstream ? "to-upstream" : "to-client"] += bytes;
	}
	ended(pipe, ending) {
		if (ending === "end") return pipe.sink.end();
		if (ending === "reset") {
			if (this.#stop()) pipe.sink.resetBehindWrites();
		} else if (this.#stop("fault")) {
			this.#client.close();
			this.#upstream.close();
		}
	}
	#stop(endedBy) {
		if (this.#ending) return false;
		this.#ending = true;
		this.passage.endedBy = endedBy;
		this.pipes["to-upstream"].discard();
		this.pipes["to-client"].discard();
		return true;
	}
	#pipeFrom(wire) {
		return wire === this.#client ? this.pipes["to-upstream"] : this.pipes["to-client"];
	}
	#stageAfter(applied, direction) {
		const { chain } = this.#link;
		return chain.slice(chain.indexOf(applied) + 1).map((later) => this.#grips?.get(later)?.stages[direction]).find((stage) => stage !== void 0);
	}
	#context(applied, grip, direction, stage, isNew) {
		return {
			direction,
			isNew,
			random: applied.random(this.#number, direction),
			effects: this.passage.effects,
			passedBytes: stage.passedBytes,
			hit: (bytes = 0) => {
				if (!grip.counted) applied.hit.connections += 1;
				grip.counted = this.passage.impacted = true;
				applied.hit.bytes += bytes;
			},
			reset: (upstream) => this.reset(upstream),
			close: () => stage.close()
		};
	}
};
// src/relay/listener.ts
function plainAddress(address) {
	return address.startsWith("::ffff:") ? address.slice(7) : address;
}
// src/relay/tcp.ts
const BACKLOG = 65535;
async function listenTcp(options) {
	const connections = new Set();
	const owner = {
		unreachable: (route) => options.onUnreachable?.(route),
		closed: (connection) => connections.delete(connection)
	};
	const server = createWireServer((accepted) => {
		const route = options.route(plainAddress(accepted.peer.address));
		if (route) connections.add(new Connection(accepted, route, owner));
		else turnAway(accepted);
	});
	await once(server.listen({
		host: options.host || void 0,
		port: options.port,
		backlog: BACKLOG
	}), "listening");
	return {
		port: server.address().port,
		close: () => void server.close(),
		destroy: () => {
			server.close();
			for (const connection of connections) connection.destroy();
		}
	};
}
// src/relay/datagram-chain.ts
const MOST_DELAYED_BYTES = 16777216;
const DATAGRAM_OVERHEAD_BYTES = 1024;
const delayedBytes = new WeakMap();
var DatagramChain = class {
	#link;
	#number;
	#grips = new Map();
	constructor(link) {
		this.#link = link;
		this.#number = link.join(this);
	}
	get isHolding() {
		return [...this.#grips.values()].some(({ delayed }) => delayed.size > 0);
	}
	send(journey) {
		const faults = this.#link.chain.filter((applied) => applied.behaviour.datagram && applied.directions.includes(journey.direction));
		this.#advance(journey, faults.toSorted((a, b) => Number(a.fault.type === "dns") - Number(b.fault.type === "dns")));
	}
	apply(applied) {
		const grip = this.#grips.get(applied);
		if (grip) grip.random = this.#streams(applied);
	}
	lift(applied) {
		for (const endDelay of this.#grips.get(applied)?.delayed ?? []) endDelay(true);
		this.#grips.delete(applied);
	}
	destroy() {
		for (const { delayed } of this.#grips.values()) for (const endDelay of delayed) endDelay(false);
		this.#link.leave(this);
	}
	#advance(journey, [applied, ...rest]) {
		if (!applied) return journey.arrive();
		const fate = this.#link.chain.includes(applied) ? this.#fate(applied, journey) : void 0;
		if (!fate) return this.#advance(journey, rest);
		const meetFate = () => {
			if (fate.drop) journey.drop();
			else if (fate.answer) journey.answer(fate.answer);
			else this.#advance(journey, applied.fault.type === "dns" ? [] : rest);
		};
		if (fate.delayMs) this.#delay(applied, journey, fate.delayMs, meetFate);
		else meetFate();
	}
	#fate(applied, { direction, datagram, passage }) {
		const grip = this.#grip(applied);
		const random = grip.random[direction];
		if (!applied.picks(random)) return void 0;
		const fate = applied.behaviour.datagram?.(applied.fault, datagram, {
			direction,
			random,
			effects: passage.effects
		});
		if (!fate) return void 0;
		if (!grip.counted) applied.hit.connections += 1;
		grip.counted = passage.impacted = true;
		applied.hit.bytes += datagram.length;
		return fate;
	}
	#delay(applied, journey, delayMs, goOn) {
		const charge = (bytes) => void delayedBytes.set(this.#link, (delayedBytes.get(this.#link) ?? 0) + bytes);
		if ((delayedBytes.get(this.#link) ?? 0) > MOST_DELAYED_BYTES) return journey.drop();
		const costBytes = journey.datagram.length + DATAGRAM_OVERHEAD_BYTES;
		const { delayed } = this.#grip(applied);
		const alarm = new Alarm(() => endDelay(true));
		const endDelay = (sendOn) => {
			alarm.clear();
			delayed.delete(endDelay);
			charge(-costBytes);
			if (sendOn) goOn();
		};
		charge(costBytes);
		delayed.add(endDelay);
		alarm.set(performance.now() + delayMs);
	}
	#grip(applied) {
		const grip = this.#grips.get(applied) ?? {
			random: this.#streams(applied),
			counted: false,
			delayed: new Set()
		};
		this.#grips.set(applied, grip);
		return grip;
	}
	#streams(applied) {
		return {
			"to-upstream": applied.random(this.#number, "to-upstream"),
			"to-client": applied.random(this.#number, "to-client")
		};
	}
};
// src/relay/session.ts
const IDLE_MS = 6e4;
const REPLY_TIMEOUT_MS = 1e4;
const MOST_UNANSWERED = 256;
var Session = class {
	#peer;
	#route;
	#owner;
	#chain;
	#open = new Set();
	#unanswered = new Map();
	#idle = setTimeout(() => this.#chain.isHolding ? this.#idle.refresh() : this.destroy(), IDLE_MS).unref();
	#upstream;
	#clientSpokeLast = false;
	#destroyed = false;
	constructor(peer, route, owner) {
		this.#peer = peer;
		this.#route = route;
		this.#owner = owner;
		this.#chain = new DatagramChain(route.link);
	}
	request(datagram) {
		const { link } = this.#route;
		if (!this.#clientSpokeLast) link.beginExchange();
		this.#heard(datagram, true);
		const passage = new Passage("udp", this.#peer);
		passage.bytes["to-upstream"] = datagram.length;
		this.#open.add(passage);
		link.observer?.opened(passage);
		this.#chain.send({
			direction: "to-upstream",
			datagram,
			passage,
			arrive: () => this.#forward(datagram, passage),
			drop: () => this.#close(passage, "fault"),
			answer: (reply) => this.#reply(reply, passage)
		});
	}
	destroy() {
		if (this.#destroyed) return;
		this.#destroyed = true;
		clearTimeout(this.#idle);
		this.#chain.destroy();
		for (const passage of this.#open) this.#close(passage, "shutdown");
		this.#upstream?.then((socket) => socket.close()).catch(() => {});
		this.#owner.closed();
	}
	#heard(datagram, fromClient) {
		this.#clientSpokeLast = fromClient;
		this.#route.link.traffic.bytes += datagram.length;
		this.#idle.refresh();
	}
	#forward(datagram, passage) {
		const giveUp = () => this.#fail(passage, Object.assign(new Error("the upstream did not reply"), { code: "ETIMEDOUT" }));
		const [oldest] = this.#unanswered.keys();
		if (oldest && this.#unanswered.size >= MOST_UNANSWERED) this.#close(oldest);
		this.#unanswered.set(passage, setTimeout(giveUp, REPLY_TIMEOUT_MS).unref());
		(this.#upstream ??= this.#dial()).then((socket) => socket.send(datagram)).catch((error) => this.#unreachable(error));
	}
	async #dial() {
		const { host, port, localAddress } = this.#route;
		const addresses = await lookup(host, { all: true });
		const { address, family } = addresses.find((found) => found.family === 4) ?? addresses[0] ?? {
			address: host,
			family: 4
		};
		const socket = createSocket(family === 6 ? "udp6" : "udp4");
		try {
			await once(socket.bind({ address: localAddress }), "listening");
			socket.connect(port, address);
			await once(socket, "connect");
		} catch (error) {
			socket.close();
			throw error;
		}
		return socket.on("message", (reply) => this.#received(reply)).on("error", (error) => this.#unreachable(error));
	}
	#received(datagram) {
		if (this.#destroyed) return;
		this.#heard(datagram, false);
		const [passage = new Passage("udp", this.#peer)] = this.#unanswered.keys();
		this.#stopWaiting(passage);
		this.#reply(datagram, passage);
	}
	#reply(datagram, passage) {
		const deliver = (reply) => {
			passage.bytes["to-client"] += reply.length;
			this.#owner.reply(reply);
			this.#close(passage);
		};
		this.#chain.send({
			direction: "to-client",
			datagram,
			passage,
			arrive: () => deliver(datagram),
			drop: () => this.#close(passage, "fault"),
			answer: deliver
		});
	}
	#unreachable(error) {
		if (this.#destroyed) return;
		for (const passage of this.#unanswered.keys()) this.#fail(passage, error);
		this.destroy();
		this.#owner.unreachable();
	}
	#fail(passage, error) {
		passage.failure = {
			stage: "exchange",
			error
		};
		this.#close(passage);
	}
	#stopWaiting(passage) {
		clearTimeout(this.#unanswered.get(passage));
		this.#unanswered.delete(passage);
	}
	#close(passage, endedBy) {
		this.#stopWaiting(passage);
		if (!this.#open.delete(passage)) return;
		passage.endedBy = endedBy;
		this.#route.link.observer?.closed(passage);
	}
};
// src/relay/udp.ts
const MOST_SESSIONS = 4096;
async function listenUdp(options) {
	const { address, family } = await lookup(options.host);
	const socket = createSocket(family === 6 ? "udp6" : "udp4");
	const sessions = new Map();
	let closed = false;
	socket.on("message", (datagram, peer) => {
		const key = `${peer.address} ${peer.port}`;
		let session = sessions.get(key);
		if (!session) {
			const route = options.route(plainAddress(peer.address));
			if (!route) return;
			if (sessions.size >= MOST_SESSIONS) sessions.values().next().value?.destroy();
			session = new Session(peer, route, {
				reply: (reply) => socket.send(reply, peer.port, peer.address),
				unreachable: () => options.onUnreachable?.(route),
				closed: () => sessions.delete(key)
			});
		}
		sessions.delete(key);
		sessions.set(key, session);
		session.request(datagram);
	});
	try {
		await once(socket.bind(options.port, address), "listening");
	} catch (error) {
		socket.close();
		throw error;
	}
	socket.on("error", () => {});
	const close = () => {
		if (closed) return;
		closed = true;
		for (const session of sessions.values()) session.destroy();
		socket.close();
	};
	return {
		port: socket.address().port,
		close,
		destroy: close
	};
}
// src/hub/shadows.ts
const POLL_MS = {
	awaiting: 20,
	settled: 100
};
const GAP_MS = {
	hinted: 1e3,
	unhinted: 1e4
};
var Shadows = class {
	#directory;
	#links;
	#mirrors = new Map();
	#isBooting = true;
	#refusals = {
		counts: "",
		changedAtMs: 0
	};
	constructor(directory, links) {
		this.#directory = directory;
		this.#links = links;
		for (const peer of directory.peers) this.#mirrors.set(peer, {
			listeners: new Map(),
			open: new Set(),
			used: new Set(),
			counts: "",
			scannedAtMs: 0,
			scanning: Promise.resolve()
		});
		this.#poll();
	}
	seal() {
		this.#isBooting = false;
	}
	async freshen(peer, gapMs = GAP_MS.hinted) {
		const mirror = this.#mirrors.get(peer);
		await mirror.scanning;
		const isAwaited = this.#isBooting || isMissingPorts(mirror);
		const sinceMs = performance.now() - mirror.scannedAtMs;
		if (peer.pid === null || peer.endpoints.length === 0 || !isAwaited && sinceMs < gapMs) return;
		if (isAwaited && sinceMs > GAP_MS.hinted || socketCounts(peer.pid) !== mirror.counts) await this.rescan(peer);
	}
	rescan(peer) {
		const mirror = this.#mirrors.get(peer);
		const askedAtMs = performance.now();
		mirror.scanning = mirror.scanning.then(() => mirror.scannedAtMs > askedAtMs ? void 0 : this.#scan(peer, mirror));
		return mirror.scanning;
	}
	async notListening() {
		await Promise.all(this.#directory.peers.map((peer) => this.freshen(peer, 1e400)));
		return [...this.#mirrors].filter(([, mirror]) => isMissingPorts(mirror)).map(([peer]) => peer.service);
	}
	tcpPorts(peer) {
		return [...this.#mirrors.get(peer).open].filter((opening) => opening.startsWith("tcp/")).map(portOf);
	}
	#poll() {
		const counts = refusalCounts();
		if (counts !== this.#refusals.counts) this.#refusals = {
			counts,
			changedAtMs: performance.now()
		};
		const mirrors = [...this.#mirrors];
		const gapMs = ({ scannedAtMs, open }) => open.size === 0 || this.#refusals.changedAtMs > scannedAtMs ? GAP_MS.hinted : GAP_MS.unhinted;
		const isAwaiting = this.#isBooting || mirrors.some(([, mirror]) => isMissingPorts(mirror));
		Promise.all(mirrors.map(([peer, mirror]) => this.freshen(peer, gapMs(mirror)))).then(() => setTimeout(() => this.#poll(), POLL_MS[isAwaiting ? "awaiting" : "settled"]));
	}
	async #scan(peer, mirror) {
		const pid = peer.endpoints.length > 0 ? peer.pid : null;
		mirror.scannedAtMs = performance.now();
		mirror.counts = pid === null ? "" : socketCounts(pid);
		const listening = pid === null ? [] : (await readSockets(pid)).filter(({ isListening }) => isListening);
		const wanted = new Map(this.#portsOf(peer, listening).map((opening) => [`${opening.at.host}:${opening.at.port} ${opening.protocol}/${opening.port}`, opening]));
		for (const [key, listener] of mirror.listeners) {
			if (wanted.has(key)) continue;
			listener.close();
			mirror.listeners.delete(key);
		}
		for (const [key, opening] of wanted) try {
			if (!mirror.listeners.has(key)) mirror.listeners.set(key, await this.#listen(opening, mirror));
		} catch {
			mirror.counts = "";
		}
		mirror.open = new Set([...mirror.listeners.keys()].map((key) => key.split(" ")[1]));
	}
	#portsOf(peer, listening) {
		const openings = peer.endpoints.flatMap((endpoint) => {
			const reached = [
				"::",
				endpoint.address,
				...isIpv6(endpoint.address) ? [] : ["0.0.0.0"]
			];
			return listening.filter(({ address }) => reached.includes(address)).map(({ protocol, port }) => ({
				peer,
				endpoint,
				protocol,
				port,
				at: {
					host: shadowOf({
						peer,
						endpoint
					}),
					port
				}
			}));
		});
		const onHost = peer.published.flatMap(({ protocol, hostPort, port }) => {
			const opening = openings.find((open) => open.protocol === protocol && open.port === port);
			return opening && hostPort !== 53 ? this.#directory.networks.map(({ hubAddress }) => ({
				...opening,
				at: {
					host: hubAddress,
					port: hostPort
				}
			})) : [];
		});
		return [...openings, ...onHost];
	}
	#listen({ peer, endpoint, protocol, port, at }, mirror) {
		const isShadow = endpoint.shadows.includes(at.host);
		const route = (address) => {
			const caller = this.#directory.at(address);
			const isNeighbour = caller?.endpoint.network === endpoint.network;
			if (caller && !isNeighbour && isShadow) return void 0;
			mirror.used.add(`${protocol}/${port}`);
			this.#directory.noteUse([address, endpoint.address]);
			return {
				link: this.#links.named(linkName({
					from: caller?.peer.service ?? "?",
					to: peer.service,
					port,
					protocol
				})),
				host: endpoint.address,
				port,
				localAddress: isNeighbour ? shadowOf(caller) : void 0
			};
		};
		return (protocol === "tcp" ? listenTcp : listenUdp)({
			...at,
			route,
			onUnreachable: () => void this.rescan(peer)
		});
	}
};
function portOf(opening) {
	return Number(opening.split("/")[1]);
}
function isMissingPorts({ used, open }) {
	const isFixed = (opening) => portOf(opening) < FIRST_EPHEMERAL_PORT;
	return [...used].some((opening) => !open.has(opening) && (isFixed(opening) || open.size === 0));
}
// src/hub/hub.ts
var Hub = class {
	isKept = false;
	#directory;
	#links;
	#shadows;
	#faults;
	#outside;
	async open(seed, networks, peers, openHosts) {
		this.#directory = new Directory(networks, peers);
		this.#links = new Links(seed);
		this.#shadows = new Shadows(this.#directory, this.#links);
		this.#faults = new Faults(this.#links, this.#directory, seed);
		[this.#outside] = await Promise.all([closeOutside(this.#directory, openHosts), this.#ownShadows(this.#directory.peers)]);
		const resolver = new Resolver(this.#directory, this.#shadows, this.#outside);
		const answer = this.#faults.names.before((query, from, protocol) => resolver.answer(query, from, protocol));
		await Promise.all(networks.map(({ hubAddress }) => serveDns(hubAddress, answer)));
	}
	async update(id, pid) {
		const peer = this.#directory.update(id, pid);
		if (peer) await this.#shadows.rescan(peer);
	}
	async seal() {
		this.#shadows.seal();
		await this.#outside.border.seal();
		this.#outside.calls.endBoot();
	}
	notListening() {
		return this.#shadows.notListening();
	}
	tcpPorts(id) {
		return this.#directory.peers.filter((peer) => peer.id === id).flatMap((peer) => this.#shadows.tcpPorts(peer));
	}
	traffic() {
		return this.#links.traffic();
	}
	async bypasses(clues) {
		const pids = new Map(this.#directory.peers.flatMap(({ namespace, pid }) => pid === null ? [] : [[namespace, pid]]));
		const tables = await Promise.all([...pids].map(async ([namespace, pid]) => [namespace, await readAllSockets(pid)]));
		return findBypasses(this.#directory, new Map(tables), clues);
	}
	replicas(service) {
		return this.#peersOf(service).toSorted((a, b) => b.usedAtMs - a.usedAtMs).map(({ id }) => id);
	}
	outsideCalls() {
		return this.#outside.calls.list();
	}
	unavailableFaults() {
		return this.#faults.unavailable();
	}
	async move(service) {
		for (const peer of this.#peersOf(service).filter(({ pid }) => pid === null)) {
			peer.shadow = peer.shadow === 0 ? 1 : 0;
			await this.#ownShadows([peer]);
			await this.#shadows.rescan(peer);
		}
	}
	inject(link, fault) {
		return this.#faults.inject(link, fault);
	}
	trap(link, exchange, flow) {
		return this.#faults.trap(link, exchange, flow);
	}
	sprung(id) {
		return this.#faults.sprung(id);
	}
	hit(id) {
		return this.#faults.hit(id);
	}
	lift(id, end) {
		return this.#faults.lift(id, end);
	}
	faultCount() {
		return this.#faults.count;
	}
	freeBytes() {
		const { bavail, bsize } = statfsSync("/scratch");
		return bavail * bsize;
	}
	keep() {
		this.isKept = true;
	}
	#peersOf(service) {
		return this.#directory.peers.filter((peer) => peer.service === service);
	}
	async #ownShadows(peers) {
		const places = peers.flatMap((peer) => peer.endpoints.map((endpoint) => ({
			peer,
			endpoint
		})));
		await Promise.all(this.#directory.networks.map(({ name, hubAddress }) => ownAddresses(hubAddress, places.filter(({ endpoint }) => endpoint.network === name).map(shadowOf))));
	}
};
// src/hub/main.ts
const hub = new Hub();
async function answer({ id, name, args }) {
	try {
		return {
			id,
			value: await Reflect.apply(hub[name], hub, args)
		};
	} catch (error) {
		return {
			id,
			error: messageOf(error)
		};
	}
}
createInterface({ input: process.stdin }).on("line", (line) => void answer(JSON.parse(line)).then((reply) => process.stdout.write(`${JSON.stringify(reply)}\n`))).on("close", () => hub.isKept || process.exit(0));
export {};
