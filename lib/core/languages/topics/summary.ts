/** The text that tells the user what would run. */
export interface SummaryWords {
  /** The action follows it. */
  opening: string;
  /** A question, which a yes can answer. It also marks the end, so that a summary which has lost its last line is another text. */
  closing: string;
  when: string;
  unknown: string;
  empty: string;
  yes: string;
  no: string;
}
