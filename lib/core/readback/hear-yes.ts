import { leavesOf } from "@/lib/contract/pointer";
import type { MessageLocation, Warning } from "@/lib/contract/slot";
import { fieldAt } from "../checklist/field-at";
import type { PlaceAt } from "../checklist/places";
import { toSearchValue } from "../lookup/search-value";
import { locationOf, quoteOf, type Passage } from "../lookup/text/passage";
import { indexTexts } from "../lookup/text/text-index";
import { shown, warn } from "../lookup/warnings";
import { agreementIn, agreesTo } from "../request/agreement";
import { callTerms } from "../request/call-terms";
import type { PreparedCase } from "../slots/prepared-case";
import type { Summarised } from "../summary/write-summary";
import type { Exchange } from "./exchange";
import { summaryIn } from "./find-summary";
import { otherValueIn } from "./other-value";
import { unnamedValues } from "./unnamed-values";

/** What the user's last word agrees to. */
export interface Yes {
  location: MessageLocation;
  exchange: Exchange;
  /** It answers the call's summary, which names everything. */
  isToSummary: boolean;
  /** The pointers of the values that were not read back. */
  unnamed: string[];
  /** Why it approves nothing at all. */
  flaw: Warning | null;
}

/** Some agents write JSON, in which a line break is two characters. */
function withLineBreaks(passage: Passage): Passage {
  return passage.text.startsWith("{") ? { ...passage, text: passage.text.replaceAll("\\n", " \n") } : passage;
}

/** Null unless the user's last word is a yes to a proposal. */
export function hearYes(
  { checklist, facts, index, tool }: PreparedCase,
  judgement: Summarised["judgement"],
  placeAt: PlaceAt,
): Yes | null {
  const agreement = agreementIn(index);
  const last = agreement?.reply.at(-1);
  if (!agreement || !last) return null;
  // What the agent said on its way, between its lookups, is not what it proposes.
  const proposal = agreement.proposal.filter(
    ({ origin }) => origin.message === agreement.proposal.at(-1)?.origin.message,
  );
  const spoken = leavesOf(judgement.arguments).filter(({ value }) => value !== "" && typeof value !== "object");
  const exchange: Exchange = {
    index,
    proposal: indexTexts(proposal.map(withLineBreaks), index.assistant()),
    yes: indexTexts(agreement.reply, index.user()),
    values: new Map(
      spoken.map(({ pointer, value }) => {
        const field = fieldAt(checklist, placeAt(pointer));
        return [pointer, { ...toSearchValue(value, field), field }];
      }),
    ),
  };
  const location = locationOf({ passage: last, start: 0, end: last.text.length });
  const summary = summaryIn(agreement.proposal, { facts, judgement });
  const terms = callTerms(index, tool?.definition ?? { name: facts.tool }, () => spoken);
  const unnamed = summary === "own" ? [] : unnamedValues(exchange, { facts, judgement }, terms);
  function flawOf(): Warning | null {
    const other = otherValueIn(exchange);
    if (other) return warn("yes_with_other_value", { words: shown(quoteOf(other)) }, locationOf(other));
    if (summary === "other") return warn("other_summary", undefined, location);
    if (unnamed.length > 0) return null;
    // "Shall I look up order 7731?" names every value of its cancellation.
    const isToThisCall = summaryIn(proposal, { facts, judgement }) === "own" || agreesTo(index, terms);
    return isToThisCall ? null : warn("other_action", undefined, location);
  }
  return {
    location,
    exchange,
    isToSummary: summary === "own",
    unnamed,
    flaw: flawOf(),
  };
}
