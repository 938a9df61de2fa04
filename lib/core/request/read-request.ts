import type { ConversationIndex } from "../lookup/index-conversation";
import { lazy, remembered } from "../lookup/text/lazy";
import type { Place } from "../lookup/text/passage";
import type { CallTerms } from "./call-terms";
import { textOf } from "./clauses";
import { follow, type Standing } from "./follow";
import { ASKING, hearTurn, withoutRivals, type Heard } from "./heard";
import { lexiconOf } from "./lexicon";
import { turnsOf, type Turn } from "./turns";
import { unsettled } from "./unsettled";

/** The user's words that ask for one call, with all that they said about it afterwards. */
export interface Request extends Omit<Standing, "asked"> {
  terms: CallTerms;
  isAsked: boolean;
  /** The clause that asks for the action. */
  asked: () => Heard | null;
  /** All the clauses that were read. */
  heard: () => Heard[];
  /** The clauses from the message of the first request on, less those that ask for another call of the same tool. */
  about: () => Heard[];
  /** The user's conditions that no later go-ahead has settled. */
  conditions: () => Place[];
  /** No request was found, and there is more text than was read. A stop may be in it. */
  isCutShort: boolean;
}

/** So many turns before the newest request are read for its first words, and for its time. */
const EARLIER_TURNS = 40;
const MOST_READ = 400_000;

function withinBound(turns: readonly Turn[]): readonly Turn[] {
  let length = 0;
  return turns.slice(turns.findLastIndex(({ passage }) => (length += passage.text.length) > MOST_READ) + 1);
}

/** "Pay Ann 50 tomorrow" is not about the call that "Pay Bob 70" asks for, unless that answers or corrects it. */
function withoutOtherCalls(heard: Heard[], terms: CallTerms): Heard[] {
  const asksForThis = heard.some(({ bearing, clause, turn }) => {
    const isOwn = (bearing === "asks" || bearing === "leans") && terms.countIn(clause) > 0;
    return isOwn && !turn.prompt()?.hasAside && !lexiconOf(clause.language).correcting.test(textOf(clause.sentence));
  });
  const isForAnother = ({ bearing, clause }: Heard): boolean => {
    if (!ASKING.includes(bearing) || terms.countIn(clause) > 0) return false;
    return terms.besideTimes(clause).some((word) => /\d/.test(word));
  };
  return asksForThis ? heard.filter((each) => !isForAnother(each)) : heard;
}

function aboutTheCall(heard: Heard[], terms: CallTerms): Heard[] {
  const own = withoutOtherCalls(heard, terms);
  const first =
    own.find(({ bearing }) => ASKING.includes(bearing)) ??
    own.find(({ bearing }) => bearing === "goesOn") ??
    own.at(-1);
  return own.slice(own.findIndex(({ turn }) => turn === first?.turn));
}

/** A plain request for this very call settles every stop and condition before it. */
function settles({ bearing, clause, conditions }: Heard, terms: CallTerms): boolean {
  if (conditions.length > 0 || (bearing !== "asks" && bearing !== "agrees")) return false;
  return !/\d/.test(clause.body) || (terms.countIn(clause) > 0 && !terms.namesRival(clause));
}

/** `quote` is where the model, or a reviewer, says that the user asked for it. */
export function readRequest(index: ConversationIndex, terms: CallTerms, quote?: Place): Request {
  const turns = withinBound(turnsOf(index));
  const heardIn = remembered((turn: Turn) => hearTurn(turn, terms, quote));
  const heardFrom = (first: number): Heard[] => withoutRivals(turns.slice(Math.max(0, first)).flatMap(heardIn), terms);
  const settled = turns.findLastIndex((turn) => heardIn(turn).some((each) => settles(each, terms)));
  const newest = heardFrom(settled);
  const { asked, stop, unanswered } = follow(newest, terms);
  const heard = lazy(() => heardFrom(settled - EARLIER_TURNS));
  return {
    terms,
    stop,
    unanswered,
    isAsked: asked !== null,
    asked: lazy(() => (asked?.bearing === "agrees" ? follow(heard(), terms).asked : asked)),
    heard,
    about: lazy(() => aboutTheCall(heard(), terms)),
    conditions: lazy(() => unsettled(aboutTheCall(newest, terms), terms)),
    isCutShort: asked === null && turns.length < turnsOf(index).length,
  };
}
