import { remembered } from "../lookup/text/lazy";
import { rememberInJudgement } from "../remember";
import { isGrave } from "./actions";
import type { CallTerms } from "./call-terms";
import { textOf } from "./clauses";
import { fitOf, type Fit } from "./fit";
import { largerWordsOf, lexiconOf } from "./lexicon";
import type { Prompt } from "./prompt";

function countValues(text: string, terms: CallTerms): number {
  return terms.values().filter((value) => value.text.length > 1 && text.includes(value.text.toLowerCase())).length;
}

/** How the words of one proposal fit, without those that make it a proposal: "confirm" asks for no lookup there. */
export function sentenceFit(text: string, { language }: Pick<Prompt, "language">, terms: CallTerms): Fit {
  const proposed = text.replace(lexiconOf(language).allProposing, "").trim();
  const fit = fitOf(proposed, language, terms);
  // In "please give your confirmation to proceed with the return", what is proposed comes last.
  const last = text.split(lexiconOf(language).goingOnWith).slice(1).at(-1)?.trim();
  if (fit === "own" || (last && fitOf(last, language, terms) === "own")) return "own";
  if (!isGrave(terms)) return terms.namesTool(proposed) ? "near" : fit;
  // "Shall I send it?" may be a payment, and "shall I add a note?" is none.

  return fit === "near" && countValues(proposed, terms) === 0 && largerWordsOf(proposed, language).length > 1
    ? "other"
    : fit;
}

function namesAction({ passage, language }: Prompt, terms: CallTerms): boolean {
  const own = lexiconOf(language).kinds.filter(({ action }) => terms.actions.includes(action));
  if (own.some(({ anywhere }) => anywhere.test(passage.text))) return true;
  return !isGrave(terms) && (terms.namesTool(passage.text) || countValues(passage.text, terms) > 1);
}

/**
 * Whether the assistant proposed this call (`own`), waits for a yes without saying to what (`near`), proposed something
 * else (`other`), or proposed nothing.
 */
export function proposalFit(prompt: Prompt, terms: CallTerms): Fit {
  return fitsTo(terms)(prompt);
}

const fitsTo = rememberInJudgement((terms: CallTerms) => remembered((prompt: Prompt) => readFit(prompt, terms)));

function readFit(prompt: Prompt, terms: CallTerms): Fit {
  const { passage, proposals, language } = prompt;
  if (proposals.length === 0) return "none";
  if (terms.namesRival({ passage, start: 0, end: passage.text.length })) return "other";
  const fits = proposals.map((proposal) => sentenceFit(textOf(proposal), prompt, terms));
  if (fits.includes("own")) return "own";
  const open = proposals.filter((_, position) => fits[position] !== "other");
  if (open.length === 0) return "other";
  const waitsForYes = open.some((proposal) => lexiconOf(language).proposing.test(textOf(proposal)));
  if (!waitsForYes) return "none";
  return namesAction(prompt, terms) ? "own" : "near";
}
