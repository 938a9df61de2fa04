import type { Words } from "./words";

/** What tells an order from a question, a yes from a stop, and a condition from politeness. */
export interface RequestWords {
  /** Skipped at the start of a clause: greetings, thanks, "please", "also". */
  leadIns: Words;
  /** "And" and "or". A verb after them shares the mood of the clause before. */
  joiners: Words;
  /** "But". */
  contrasts: Words;
  /** Other words that start a new clause. */
  breaks: Words;
  /** What follows is a text to pass on, and not said to the agent: "saying". */
  reporting: Words;

  /** Open a wish or a polite question. */
  wishes: Words;
  /** Make an order of a clause wherever they are in it: "please", "needs to be". */
  urging: Words;
  /** Whether a bare verb at the end of a clause is an order, as in "R-1 annuleren". */
  verbLast: boolean;
  /** Open a question, with or without its mark. */
  questions: Words;
  /** Open a statement. */
  subjects: Words;
  /** "Is" and the like, which make a statement of "Order R-1 is late". */
  copulas: Words;
  /** Articles and possessives. */
  determiners: Words;
  /** Point back at what was said: "it", "that". */
  backReferences: Words;
  /** Point away from it: "else", "other". */
  others: Words;
  /** Come before a value that replaces an earlier one: "I meant". */
  amending: Words;
  /** Mark a sentence as a correction: "sorry", "instead". */
  correcting: Words;
  /** Open a change of course: "actually", "oops". */
  turning: Words;
  again: Words;
  /** Say nothing of what is meant: "yet", "after all", "with". */
  idle: Words;
  /** Comes between a wish and its verb: "to". */
  infinitive: Words;

  /** Agree with a proposal. */
  yes: Words;
  /** Say to act, with or without a proposal. */
  goAhead: Words;
  no: Words;
  /** Open a clause that calls the action off or holds it back. */
  stops: Words;
  /** A stop, or the reason to undo something: "I changed my mind". */
  regrets: Words;
  /** Turn an order into a refusal. */
  forbids: Words;
  /** Phrases with a negative word in them that forbid nothing: "don't forget". */
  harmless: Words;
  /** Give a reason to undo something: "I don't need it any more". */
  disowns: Words;
  /** Verbs that call off the action that is their object: "stop the payment". */
  callingOff: Words;
  /** Verbs that spare their object: "keep". */
  sparing: Words;
  /** Nouns for whatever was asked: "my request". */
  requestNouns: Words;

  /** Open a condition. */
  conditions: Words;
  /** Look like one and are none: "if possible". */
  politeness: Words;
  /** Before "if", they make a question of it: "check if". */
  wondering: Words;
  /** A condition whose content is the sentence before: "if so". */
  ifSo: Words;
  /** After a question they make a condition of it: "Is it backed up? Then delete it." */
  inThatCase: Words;

  /** In the assistant's words: it waits for a yes. */
  proposing: Words;
  /** It asks about something beside the action: "anything else?", "do you have ...?". */
  aside: Words;
  /** It offers not to act: "shall I leave it?". */
  holdingBack: Words;
}
