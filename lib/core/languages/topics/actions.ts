import type { Words } from "./words";

/** Kinds of action. A tool's name and the user's words are each read as one or more of these. */
export const ACTIONS = ["look", "cancel", "remove", "refund", "pay", "send", "change", "create", "run"] as const;
export type Action = (typeof ACTIONS)[number];

export const OPPOSITES = ["switching", "locking", "opening", "sizing", "trading", "deciding", "banking"] as const;

export interface ActionWords {
  /** Actions of one kind that undo each other, such as "turn on" and "turn off". */
  opposites: Record<(typeof OPPOSITES)[number], [Words, Words]>;
  /** For each kind, the verbs as an order or a wish has them, and its other words: nouns and participles. */
  kinds: Record<Action, { verbs: Words; related: Words }>;
  /** Verbs that leave the action to their object: "process a refund". */
  light: Words;
  /** The forms of a verb that give no order. */
  participles: Words;
  /** Open the name of a tool that only looks. */
  reading: Words;
  /** They choose from what was offered, which asks for it to be booked or ordered: "I'll take". */
  picking: Words;
  /** Orders that stop short of the deed: "draft", "remind me to". */
  preparing: Words;
  /** Orders by which money comes in: "ask Ann for 50". */
  collecting: Words;
}
