import { DEFAULT_LANGUAGE } from "@/lib/core/languages/languages";
import { rememberInJudgement } from "@/lib/core/remember";
import type { Doing } from "@/lib/core/request/actions";
import { clauseAt, clausesOf, textOf } from "@/lib/core/request/clauses";
import { fitOf } from "@/lib/core/request/fit";
import { largerWordsOf, lexiconOf } from "@/lib/core/request/lexicon";
import { languagesOf } from "../text/language-of";
import { remembered } from "../text/lazy";
import { stem } from "../text/names";
import { partAt, partsOf, wholeOf } from "../text/parts";
import type { Passage, Place } from "../text/passage";
import { prepositionBefore, saysLikewise } from "../text/role-words";
import { doubtOfEvery, isTooLongToWeigh, MOST_WEIGHED } from "./asked-instead";
import type { Around, RoleDoubt } from "./held";
import { idleRivalsIn, isCapitalised, isInside, isWord, mayHaveRivals, rivalsOf, type Said } from "./rivals-at";

/** In words. One that the pack lacks may have a particle: "back up". */
const LONGEST_VERB = 2;

/** Whether a mention's part opens with a verb of its own, which does not ask for this call. */
function ordersSomethingElse({ value, mention }: Said, around: Around): boolean {
  const { passage } = mention;
  const [part = mention, [language = DEFAULT_LANGUAGE]] = [partsOf(passage)[partAt(mention)], languagesOf(passage)];
  const doing = around.doing();
  const lead = passage.text.slice(part.start, mention.start).trim();
  const isNoun = (word: string): boolean => [...value.sought.stems, ...doing.stems.slice(1)].includes(stem(word));
  const words = largerWordsOf(lead, language).filter((word) => !isNoun(word));
  if (words.length === 0 || saysLikewise(passage, textOf(part))) return false;
  const { noVerb, verb } = lexiconOf(language);
  // "And my second order", "and related ticket 12".
  if (noVerb.test(lead) && !words.some((word) => verb.test(word))) return false;
  const fit = fitOf(textOf(part).trim(), language, doing);
  // To send the invoice is not to ship the order, though shipping is a way of sending.
  const [ownVerb = "send"] = doing.actions.join() === "send" ? doing.stems : [];
  if (fit === "own")
    return ownVerb !== "send" && words.length > 1 && !words.includes(ownVerb) && passage.text.includes(`${ownVerb} `);
  // "Send Ann 50" pays her, and "send Ann the receipt" does not.
  if (fit === "near")
    return (
      around.beside.length > 0 && !around.beside.some(({ mentions }) => mentions.some((other) => isInside(other, part)))
    );
  // "The lamp (4410)", "x = 2" and "Theo 60" lead up to a value with no verb.
  const isValue = /[\d=<>+(:]/.test(lead) || around.usedAt({ ...part, end: mention.start }).length > 0;
  const isVerb = !isValue && words.length <= LONGEST_VERB && lead.startsWith(words[0] ?? "");
  return fit === "other" || (fit === "none" && isVerb);
}

/** The parts of a message that ask for what a tool does. */
const ordersIn = rememberInJudgement((passage: Passage) =>
  remembered((doing: Doing): Place[] =>
    clausesOf(passage)
      .filter(({ mood }) => mood === "order")
      .flatMap((clause) =>
        partsOf(passage)
          .slice(partAt(clause), partAt({ ...clause, start: clause.end - 1 }) + 1)
          .filter((part) => fitOf(textOf(part).trim(), clause.language, doing) === "own"),
      ),
  ),
);

/** The value that an order for this call has, where the mention is in an order for something else. */
function orderedInstead(said: Said, around: Around): Place | "unread" | undefined {
  const { mention, value } = said;
  if ((isWord(said) && !isCapitalised(mention)) || !ordersSomethingElse(said, around)) return undefined;
  const { passages } = around.index.user();
  if (isTooLongToWeigh(around.index.user())) return "unread";
  // Any capital may be a name, so one in another message must at least follow the same preposition.
  const searched = isWord(said) && prepositionBefore(mention) === undefined ? [mention.passage] : passages;
  const messages = searched.filter((passage) => mayHaveRivals(wholeOf(passage), said, around));
  if (messages.length === 0 || !["order", "fragment"].includes(clauseAt(mention)?.mood ?? "")) return undefined;
  const orders = messages
    .flatMap((passage) => ordersIn(passage)(around.doing()))
    .filter((part) => !isInside(mention, part));
  if (orders.length > MOST_WEIGHED) return "unread";
  const isInOtherRow = (rival: Place): boolean =>
    around.usedAt(rival).some(({ sought }) => sought.name === value.sought.name);
  return orders
    .flatMap((part) => [
      ...idleRivalsIn(part, said, around),
      ...rivalsOf(said, part, { ...around, beside: [] }).filter(isInOtherRow),
    ])
    .find((rival) => prepositionBefore(rival) === prepositionBefore(mention));
}

/** "Bill it to Ghent and ship it to Leuven", and the draft ships it to Ghent. */
export const forOtherAction: RoleDoubt = (value, around) => doubtOfEvery(orderedInstead, value, around);
