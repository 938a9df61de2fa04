import type { WarningCode } from "@/lib/contract/slot";
import type { Facts } from "../facts";
import { isNegated } from "../lookup/doubt/negation";
import { lookUpValues } from "../lookup/look-up-values";
import type { SearchValue } from "../lookup/search-value";
import { EVERY_SOURCE } from "../lookup/sources/sources";
import { findMentions } from "../lookup/spellings/find-mentions";
import { indexTexts } from "../lookup/text/text-index";
import type { Finding } from "../lookup/types";
import type { CallTerms } from "../request/call-terms";
import type { Summarised } from "../summary/write-summary";
import { isDescribed } from "./described";
import type { Exchange } from "./exchange";
import { findMixUps } from "./mix-ups/find-mix-ups";
import { namedRivals } from "./named-rivals";

/** Beyond these a call takes its own summary, since each value is compared with all the others. */
const MOST_VALUES = 100;
const LONGEST_PROPOSAL = 20_000;

/** The proposal is read as the user's own words are, so that a value counts only in the role that it has in the call. */
function readProposal({ index, proposal, values }: Exchange, facts: Facts): Map<string, Finding> {
  const whitelist = { ...EVERY_SOURCE, sources: ["instruction"] } as const;
  const wanted = [...values].map(([slot, { value, field }]) => ({
    slot,
    draft: value,
    field: { ...field, named: true },
    whitelist,
  }));
  return lookUpValues({ ...index, user: () => proposal }, wanted, { ...facts, isProposal: true });
}

function isNamed(exchange: Exchange, sought: SearchValue, doubts: WarningCode[] | null): boolean {
  const { proposal, yes } = exchange;
  const isInYes = (): boolean => findMentions(sought, yes).some((mention) => !isNegated(mention));
  // The yes may settle what the proposal left open: which card, or which reason.
  if (doubts === null) {
    if (sought.members.length > 0) return isInYes() && namedRivals(exchange, sought).length === 0;
    const both = indexTexts([...proposal.passages, ...yes.passages], proposal);
    return [proposal, both].some((texts) => isDescribed(exchange, sought, texts));
  }
  if (doubts.length === 0) return true;
  return doubts.every((code) => code === "undecided") && isInYes();
}

/** The pointers of the values that the agent's own words do not name. */
export function unnamedValues(exchange: Exchange, { facts, judgement }: Summarised, terms: CallTerms): string[] {
  const length = exchange.proposal.passages.reduce((sum, { text }) => sum + text.length, 0);
  if (exchange.values.size > MOST_VALUES || length > LONGEST_PROPOSAL) return [...exchange.values.keys()];
  const mixedUp = findMixUps(exchange, terms);
  const findings = readProposal(exchange, facts);
  const has = (pointer: string, warning: WarningCode): boolean =>
    judgement.slots.some(({ id, warnings }) => id === pointer && warnings.some(({ code }) => code === warning));
  const isFlat = [...exchange.values.keys()].every((pointer) => pointer.lastIndexOf("/") === 0);
  const doubtsOf = (pointer: string, { value }: SearchValue): WarningCode[] | null => {
    const { hit, warnings = [] } = findings.get(pointer) ?? {};
    // An agent's lists and tables put ids side by side that are no pairs, and name one date for two flights.
    const mayCross = isFlat || typeof value === "number" || has(pointer, "paired_otherwise");
    const harmless = ["used_elsewhere", "one_of_many", ...(mayCross ? [] : ["paired_otherwise"])];
    return hit ? warnings.map(({ code }) => code).filter((code) => !harmless.includes(code)) : null;
  };
  return [...exchange.values]
    .filter(
      ([pointer, sought]) =>
        mixedUp.includes(pointer) ||
        has(pointer, "other_kind") ||
        !isNamed(exchange, sought, doubtsOf(pointer, sought)),
    )
    .map(([pointer]) => pointer);
}
