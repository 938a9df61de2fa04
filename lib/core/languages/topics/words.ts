/**
 * Alternatives, each a word, a phrase or a piece of a regular expression with no capturing group. They are matched on
 * folded text: lower case, single spaces, straight quotes, accents kept. An empty list matches nothing.
 */
export type Words = readonly string[];

/** Plain words and phrases, each with what it stands for. */
export type Names<Value = number> = ReadonlyMap<string, Value>;
