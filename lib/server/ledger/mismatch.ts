/** Something in the ledger, or in a table that it covers, that is not as it was written. */
export class Mismatch extends Error {}
