import type { Words } from "./words";

/** Words that give a language away, also in a message that is too short to tell or is mostly in another language. */
export type Signs = Words;
