import type { ConversationIndex } from "../lookup/index-conversation";
import { findMentions } from "../lookup/spellings/find-mentions";
import { overlaps } from "../lookup/text/passage";
import { foreignWords } from "./bearing";
import type { CallTerms } from "./call-terms";
import { textOf } from "./clauses";
import { ASKING, type Heard } from "./heard";
import { lexiconOf } from "./lexicon";
import { sentenceFit } from "./proposal-fit";
import type { Request } from "./read-request";

/** "I paid it. Is that all right?" takes a yes too, so the question itself must propose to do it once more. */
function agreesAnew({ turn }: Heard, terms: CallTerms, index: ConversationIndex, from: number): boolean {
  const prompt = turn.prompt();
  if (prompt === null || prompt.passage.origin.message < from) return false;
  const mentions = terms.values().flatMap((sought) => findMentions(sought, index.assistant()));
  return prompt.proposals.some((proposal) => {
    const fit = sentenceFit(textOf(proposal), prompt, terms);
    if (lexiconOf(prompt.language).again.test(textOf(proposal))) return fit !== "other";
    return (
      fit === "own" && mentions.some((mention) => mention.passage === proposal.passage && overlaps(mention, proposal))
    );
  });
}

/** Whether the user's messages from index `from` on ask for this very call. A request for another like it does not. */
export function asksAnew({ about, terms }: Request, index: ConversationIndex, from: number): boolean {
  const isNew = ({ clause }: Heard): boolean => clause.passage.origin.message >= from;
  const earlier = about().filter((heard) => !isNew(heard) && ASKING.includes(heard.bearing));
  const most = Math.max(0, ...earlier.map(({ clause }) => terms.countIn(clause.sentence)));
  const usedBefore = new Set(
    earlier.flatMap(({ clause }) => (terms.countIn(clause.sentence) === most ? foreignWords(clause, terms) : [])),
  );
  return about().some((heard) => {
    const { bearing, clause } = heard;
    if (!isNew(heard)) return false;
    const saysAgain = lexiconOf(clause.language).again.test(clause.body);
    if (!saysAgain && (bearing === "agrees" || bearing === "goesOn")) return agreesAnew(heard, terms, index, from);
    const addsNothing = foreignWords(clause, terms).every((word) => usedBefore.has(word));
    if (bearing !== "asks" && bearing !== "leans") return saysAgain && bearing !== "none" && addsNothing;
    const holdsValues = terms.countIn(clause) >= Math.max(most, 1);
    return bearing === "asks" ? holdsValues || addsNothing : holdsValues && addsNothing;
  });
}
