import type { ConversationIndex } from "../lookup/index-conversation";
import { lazy } from "../lookup/text/lazy";
import type { Place } from "../lookup/text/passage";
import { foreignWords } from "./bearing";
import type { CallTerms } from "./call-terms";
import { textOf } from "./clauses";
import { follow, type Standing } from "./follow";
import { ASKING, hear, type Heard } from "./heard";
import { contentOf, lexiconOf } from "./lexicon";
import { timesIn } from "./times";
import { turnsOf, type Turn } from "./turns";

/** The user's words that ask for one call, with all that they said about it afterwards. */
export interface Request extends Standing {
  terms: CallTerms;
  /** All the clauses that were read. */
  heard: readonly Heard[];
  /** The clauses from the message of the first request on, less those that ask for another call of the same tool. */
  about: () => Heard[];
  /** The user's conditions that no later go-ahead has settled. */
  conditions: () => Place[];
  /** No request was found, and there is more text than was read. A stop may be in it. */
  isCutShort: boolean;
}

/** A request among the newest turns is enough. Only without one are the older ones read, up to a bound. */
const NEWEST_TURNS = 40;
const MOST_READ = 400_000;

function withinBound(turns: readonly Turn[]): readonly Turn[] {
  let length = 0;
  return turns.slice(turns.findLastIndex(({ passage }) => (length += passage.text.length) > MOST_READ) + 1);
}

/** "Pay Ann 50 tomorrow" is not about the call that "Pay Bob 70" asks for, unless that answers or corrects it. */
function withoutOtherCalls(heard: Heard[], terms: CallTerms, index: ConversationIndex): Heard[] {
  const asksForThis = heard.some(({ bearing, clause, turn }) => {
    const isOwn = (bearing === "asks" || bearing === "leans") && terms.countIn(clause) > 0;
    return isOwn && !turn.prompt()?.hasAside && !lexiconOf(clause.language).correcting.test(textOf(clause.sentence));
  });
  const isForAnother = ({ bearing, clause }: Heard): boolean => {
    if (!ASKING.includes(bearing) || terms.countIn(clause) > 0) return false;
    const timeWords = timesIn(clause, index.user()).flatMap((time) => contentOf(textOf(time), clause.language));
    return foreignWords(clause, terms).some((word) => /\d/.test(word) && !timeWords.includes(word));
  };
  return asksForThis ? heard.filter((each) => !isForAnother(each)) : heard;
}

function hangsOnConditions({ bearing, clause }: Heard): boolean {
  if (bearing !== "none" && bearing !== "steers") return true;
  // A condition by itself, or one on words that could mean anything: "That is fine if it is free."
  const isVague = clause.mood !== "order" && clause.mood !== "question";
  return clause.mood === "condition" || (isVague && contentOf(clause.body, clause.language).length <= 1);
}

function unsettled(about: readonly Heard[]): Place[] {
  const goAhead = about.findLast(
    ({ bearing, conditions }) => ["asks", "agrees", "goesOn"].includes(bearing) && conditions.length === 0,
  );
  const since = about.slice(
    Math.max(
      0,
      about.findIndex(({ turn }) => turn === goAhead?.turn),
    ),
  );
  return [
    ...new Set(since.filter(hangsOnConditions).flatMap(({ conditions }) => conditions.map(({ place }) => place))),
  ];
}

/** `quote` is where the model, or a reviewer, says that the user asked for it. */
export function readRequest(index: ConversationIndex, terms: CallTerms, quote?: Place): Request {
  const turns = turnsOf(index);
  const readable = withinBound(turns);
  const newest = hear(readable.slice(-NEWEST_TURNS), terms, quote);
  const isEnough = readable.length <= NEWEST_TURNS || newest.some(({ bearing }) => ASKING.includes(bearing));
  const heard = isEnough ? newest : hear(readable, terms, quote);
  const standing = follow(heard, terms);
  const about = lazy(() => {
    const own = withoutOtherCalls(heard, terms, index);
    const first =
      own.find(({ bearing }) => ASKING.includes(bearing)) ??
      own.find(({ bearing }) => bearing === "goesOn") ??
      own.at(-1);
    return own.slice(own.findIndex(({ turn }) => turn === first?.turn));
  });
  return {
    ...standing,
    terms,
    heard,
    about,
    conditions: lazy(() => unsettled(about())),
    isCutShort: standing.asked === null && readable.length < turns.length,
  };
}
