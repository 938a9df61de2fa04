/** A file, or a line of one, that cannot be used. The message is for the person who ran the command. */
export class InputError extends Error {}
