/** Something in the ledger, or in a table that it covers, that is not as it was written. */
export class Mismatch extends Error {
  /** `subject` is the id of what it is about, where that is known. */
  constructor(
    message: string,
    readonly subject?: string,
  ) {
    super(message);
  }
}

/** The cure for a fault in what is only derived from the ledger. */
export const REBUILD = "Run `paraaf audit rebuild`.";
