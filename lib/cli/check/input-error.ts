/** A file, or a line of one, that cannot be used. The message is for the person who ran the command. */
export class InputError extends Error {
  constructor(
    message: string,
    /** Where there are several faults, each is printed on a line of its own. */
    readonly faults: readonly string[] = [],
  ) {
    super(message);
  }
}
