import type { Words } from "./words";

/** How a user lets a value be saved as a preset. Each list is matched on one sentence. */
export interface Consent {
  /** "From now on", in a request or an offer. */
  forLater: Words;
  /** The user tells the agent to keep something. */
  saysSave: Words;
  /** The assistant offers to keep something. */
  offersSave: Words;
  aboutSaving: Words;
  negates: Words;
  hedges: Words;
  /** They make a question one that a yes does not answer. */
  alternatives: Words;
  /** "Remember that the shop shuts at five" is about something else, unless it names the slot. */
  statesAFact: Words;
  /** A question in form only. */
  asksPolitely: Words;
  takesBack: Words;
}
