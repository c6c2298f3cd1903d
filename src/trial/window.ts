/** The time for which one trial sends requests into its faults. It ends at the first hang, which says all that more would. */
export class Window {
  readonly #requestTimeoutMs: number;
  #openedAtMs: number | undefined;
  readonly #hangs = new Set<"user" | "bystander">();

  constructor(requestTimeoutS: number) {
    this.#requestTimeoutMs = requestTimeoutS * 1000;
  }

  /** Bystanders are still sent after a hang, to see whether it has spread to them. */
  admits(isBystander: boolean): boolean {
    if (isBystander) return !this.#hangs.has("bystander");
    return !this.#hangs.has("user") && this.#ageMs() < 2 * this.#requestTimeoutMs;
  }

  /** Only quick failures are repeated. */
  admitsRepeat(): boolean {
    return this.#hangs.size === 0 && this.#ageMs() < this.#requestTimeoutMs / 5;
  }

  noteHang(isBystander: boolean): void {
    this.#hangs.add(isBystander ? "bystander" : "user");
  }

  #ageMs(): number {
    return performance.now() - (this.#openedAtMs ??= performance.now());
  }
}
