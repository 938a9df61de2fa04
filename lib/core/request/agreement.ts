import type { ConversationIndex } from "../lookup/index-conversation";
import type { Passage, Place } from "../lookup/text/passage";
import { actionsIn } from "./actions";
import type { CallTerms } from "./call-terms";
import { clausesOf, isQualified, isYes, textOf, type Clause } from "./clauses";
import { conditionalsIn } from "./conditions";
import { contentOf, lexiconOf } from "./lexicon";
import { readPrompt } from "./prompt";
import { proposalFit } from "./proposal-fit";
import { turnsOf, type Turn } from "./turns";

export interface Agreement {
  /** The sentence with the user's yes. */
  yes: Place;
  /** All that the user said in reply, which may repeat details or bring other values. */
  reply: Passage[];
  /** All that the assistant said in the turn that it answers. */
  proposal: Passage[];
}

export function opensWithYes(passage: Passage): boolean {
  return clausesOf(passage)
    .filter(({ mood, body }) => mood !== "fragment" || body !== "")
    .slice(0, 1)
    .some(isYes);
}

/** A condition on a question or a message, or on "use my other card", leaves the yes as it is. */
function asksToAct(clause: Clause): boolean {
  if (clause.mood !== "order") return isYes(clause) || clause.mood === "refusal" || clause.mood === "stop";
  const actions = actionsIn(clause.body, clause.language);
  if (actions.length === 0) return contentOf(clause.body, clause.language).length === 0;
  return actions.some((action) => action !== "look" && action !== "send");
}

/** A stop, a no, a refusal of the thing itself, a condition on acting, or a "but" straight after the yes. */
function bringsDoubt(clauses: readonly Clause[], hasAside: boolean): boolean {
  const doubts = (clause: Clause, position: number): boolean => {
    const isBare = contentOf(clause.body, clause.language).length === 0;
    const { regret, correcting, disowns } = lexiconOf(clause.language);
    // Beside a yes, "no longer needed" is its reason.
    if (clause.mood === "stop" && regret.test(textOf(clause))) return correcting.test(textOf(clause.sentence));
    if (clause.mood === "stop") return isBare || actionsIn(clause.body, clause.language).length === 0;
    if (clause.mood === "refusal") return isBare && !disowns.test(textOf(clause));
    if (clause.mood === "no") return !hasAside;
    return isQualified(clause, clauses[position + 1]);
  };
  return (
    clauses.some(doubts) ||
    conditionalsIn(clauses).some(({ governs }) => governs.length === 0 || governs.some(asksToAct))
  );
}

/** The user's last word, if it is a yes to a proposal and brings no doubt. */
export function agreementIn(index: ConversationIndex): Agreement | null {
  const turns = turnsOf(index);
  const reply: Turn[] = turns.slice(turns.findLastIndex((turn) => turn.prompt() !== null));
  const prompt = reply[0]?.prompt();
  if (!prompt || prompt.proposals.length === 0 || prompt.holdsBack) return null;
  const clauses = reply.flatMap(({ passage }) => clausesOf(passage));
  const yes = clauses.find(isYes);
  if (!yes || bringsDoubt(clauses, prompt.hasAside)) return null;
  return { yes: yes.sentence, reply: reply.map(({ passage }) => passage), proposal: reply[0]?.before ?? [] };
}

/** Whether that yes is to this call, or to a proposal that does not say what it is for. */
export function agreesTo(index: ConversationIndex, terms: CallTerms): boolean {
  const proposal = agreementIn(index)?.proposal.at(-1);
  return proposal !== undefined && ["own", "near"].includes(proposalFit(readPrompt(proposal), terms));
}
