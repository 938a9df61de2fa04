/** A tool's schema cannot be used. The message says what is wrong, and where. */
export class SchemaFault extends Error {
  constructor(pointer: string, detail: string) {
    super(`inputSchema${pointer} ${detail}`);
  }
}
