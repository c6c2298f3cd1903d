/** Clients match on Toxiproxy's messages, so those stay word for word. */
export class ApiError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}
