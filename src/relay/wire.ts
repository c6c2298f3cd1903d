// The only file that reaches into Node's socket handles. Public API can neither read an accepted socket into a
// reused buffer nor try a write without queueing it, and those two halve the cost of relaying.
import { writeSync } from "node:fs";
import { createServer, type Server, Socket, type SocketConstructorOpts } from "node:net";
import { noteRead } from "./busy-poll.ts";
import type { Address } from "./passage.ts";

interface Handle {
  /** Negative on Windows. */
  readonly fd: number;
  getpeername(out: Partial<Address>): number;
  setNoDelay(on: boolean): void;
  close(): void;
  onconnection?: (status: number, accepted?: Handle) => void;
}

const handleOf = (owner: Socket | Server): Handle | null => Reflect.get(owner, "_handle") as Handle | null;

/** Every wire reads into this, so an idle connection costs no buffer. */
const readBuffer = Buffer.allocUnsafeSlow(512 * 1024);
const CONNECT_TIMEOUT_MS = 10_000;
/** Closing with unread input sends a reset, which could destroy our last bytes, so the peer gets time to close first. */
const LINGER_MS = 1_000;

export interface WireOwner {
  /** The chunk is only lent: the next read, on any wire, overwrites it. */
  received(wire: Wire, chunk: Buffer): void;
  /** The peer will send no more. */
  finished(wire: Wire): void;
  broke(wire: Wire, error: NodeJS.ErrnoException): void;
  /** The wire has connected, or has written all that it was given. */
  caughtUp(): void;
  closed(): void;
}

export interface Destination {
  host: string;
  port: number;
  localAddress?: string;
}

export interface AcceptedWire {
  readonly peer: Address;
  readonly handle: Handle;
}

/** Hands over each accepted connection before Node wraps it in a socket of its own. */
export function createWireServer(accept: (accepted: AcceptedWire) => void): Server {
  const server = createServer();
  return server.on("listening", () => {
    const listening = handleOf(server);
    if (!listening) return;
    // Accepted sockets inherit this, which saves a system call on each.
    listening.setNoDelay(true);
    listening.onconnection = (_status, handle) => {
      // No handle means that the process is out of file descriptors, and libuv has turned the caller away.
      if (!handle) return;
      const peer = { address: "", port: 0 };
      if (handle.getpeername(peer) === 0) accept({ peer, handle });
      else handle.close();
    };
  });
}

export function turnAway({ handle }: AcceptedWire): void {
  new Socket({ handle, manualStart: true } as unknown as SocketConstructorOpts).on("error", () => {}).resetAndDestroy();
}

/** One TCP socket, with half-close and resets. */
export class Wire {
  readonly #owner: WireOwner;
  readonly #socket: Socket;
  #fd: number;
  #connected: boolean;
  #reading = false;
  #resetWhenFlushed = false;
  #finishedReading = false;
  #writeError: NodeJS.ErrnoException | undefined;
  #timer: NodeJS.Timeout | undefined;

  /** Without `accepted`, the wire waits for `dial`. It reads nothing until told to. */
  constructor(owner: WireOwner, accepted?: AcceptedWire) {
    this.#owner = owner;
    this.#connected = accepted !== undefined;
    this.#fd = accepted?.handle.fd ?? -1;
    const callback = (bytes: number): boolean => {
      owner.received(this, readBuffer.subarray(0, bytes));
      noteRead();
      return true;
    };
    const options = {
      handle: accepted?.handle,
      manualStart: true,
      allowHalfOpen: true,
      onread: { buffer: readBuffer, callback },
    };
    this.#socket = new Socket(options as SocketConstructorOpts)
      .on("end", () => this.#finished())
      .on("error", (error) => owner.broke(this, error))
      .on("close", () => {
        clearTimeout(this.#timer);
        owner.closed();
      });
  }

  get isConnected(): boolean {
    return this.#connected;
  }

  /** Whether more bytes would only queue in memory. */
  get isBehind(): boolean {
    return !this.#socket.destroyed && (!this.#connected || this.#socket.writableLength > 0);
  }

  dial({ host, port, localAddress }: Destination): void {
    this.#timer = setTimeout(() => {
      this.#socket.destroy(Object.assign(new Error(`connect ETIMEDOUT ${host}:${port}`), { code: "ETIMEDOUT" }));
    }, CONNECT_TIMEOUT_MS);
    this.#reading = true;
    this.#socket.connect({ host, port, localAddress }, () => {
      clearTimeout(this.#timer);
      this.#connected = true;
      this.#socket.setNoDelay(true);
      this.#fd = handleOf(this.#socket)?.fd ?? -1;
      this.#owner.caughtUp();
    });
  }

  setReading(reading: boolean): void {
    if (reading === this.#reading || !this.#connected) return;
    this.#reading = reading;
    if (reading) this.#socket.resume();
    else this.#socket.pause();
  }

  /** Keeps no reference to the chunk. False if the wire can take no more, ever. */
  write(chunk: Buffer): boolean {
    const socket = this.#socket;
    if (socket.destroyed || socket.writableEnded || this.#writeError) return false;
    const writtenBytes = socket.writableLength === 0 ? this.#tryWrite(chunk) : 0;
    // A dead peer's last bytes may still be unread, so the error waits for the end of them.
    if (this.#writeError && this.#finishedReading) socket.destroy(this.#writeError);
    if (this.#writeError) return false;
    if (writtenBytes < chunk.length) socket.write(Buffer.from(chunk.subarray(writtenBytes)), this.#flushed);
    return true;
  }

  /** Half-closes, behind what was written. */
  end(): void {
    if (this.#writeError) return;
    // With nothing left to read or write, one system call both ends and closes.
    if (this.#finishedReading && this.#socket.writableLength === 0) this.destroy();
    else this.#socket.end();
  }

  /** Closes cleanly, behind what was written. */
  close(): void {
    if (!this.#connected) return this.destroy();
    this.setReading(true);
    this.#socket.end(() => {
      if (!this.#socket.destroyed) this.#timer = setTimeout(() => this.destroy(), LINGER_MS).unref();
    });
  }

  resetBehindWrites(): void {
    if (this.#socket.writableLength === 0) return this.reset();
    this.#resetWhenFlushed = true;
    // A peer that is not reading would otherwise never hear of the reset.
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.reset(), LINGER_MS).unref();
  }

  reset(): void {
    const socket = this.#socket;
    if (socket.destroyed || !this.#connected) this.destroy();
    // libuv refuses a reset during a shutdown, and Node then leaks the descriptor.
    else if (socket.writableEnded && !socket.writableFinished && socket.writableLength === 0)
      socket.once("finish", () => this.reset());
    else socket.resetAndDestroy();
  }

  destroy(): void {
    this.#socket.destroy();
  }

  #tryWrite(chunk: Buffer): number {
    if (this.#fd < 0) return 0;
    try {
      return writeSync(this.#fd, chunk, 0, chunk.length);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") this.#writeError = error as Error;
      return 0;
    }
  }

  #finished(): void {
    this.#finishedReading = true;
    // When a reset comes right behind data, libuv reports a plain end. An empty write uncovers the reset.
    if (!this.#writeError && !this.#socket.destroyed && !this.#socket.writableEnded)
      this.#tryWrite(readBuffer.subarray(0, 0));
    if (this.#writeError) this.#socket.destroy(this.#writeError);
    else this.#owner.finished(this);
  }

  readonly #flushed = (): void => {
    if (this.#socket.writableLength > 0) return;
    if (this.#resetWhenFlushed) this.reset();
    else this.#owner.caughtUp();
  };
}
