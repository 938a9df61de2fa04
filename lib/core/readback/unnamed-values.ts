import type { WarningCode } from "@/lib/contract/slot";
import type { Facts } from "../facts";
import { isNegated } from "../lookup/doubt/negation";
import { lookUpValues } from "../lookup/look-up-values";
import { toSearchValue, type SearchValue } from "../lookup/search-value";
import { EVERY_SOURCE } from "../lookup/sources/sources";
import { findMentions } from "../lookup/spellings/find-mentions";
import type { Place } from "../lookup/text/passage";
import { indexTexts } from "../lookup/text/text-index";
import type { Finding } from "../lookup/types";
import type { Summarised } from "../summary/write-summary";
import { isDescribed } from "./described";
import type { Exchange } from "./exchange";
import { kinOf } from "./kin";

const LIST_ITEM = /^(?:[-*•|]|\d\d?[.)] )/;
const ARROW = /^[^\n]{0,60}(?:→|->)[^\n]{0,60}$/;
const MOST_ALTERNATIVES = 100;

/** The proposal is read as the user's own words are, so that a value counts only in the role that it has in the call. */
function readProposal({ index, proposal, values }: Exchange, facts: Facts): Map<string, Finding> {
  const whitelist = { ...EVERY_SOURCE, sources: ["instruction"] } as const;
  const wanted = [...values].map(([slot, { value, field }]) => ({
    slot,
    draft: value,
    field: { ...field, named: true },
    whitelist,
  }));
  return lookUpValues({ ...index, user: () => proposal }, wanted, facts);
}

/** For each value that the call could have held in this one's place, where the proposal names it, the last first. */
function alternativesNamed({ index, proposal, values }: Exchange, sought: SearchValue): Place[][] {
  const used = new Set([...values.values()].map(({ value }) => value));
  return [...sought.members, ...kinOf(sought, index).keys()]
    .filter((value) => !used.has(value))
    .slice(0, MOST_ALTERNATIVES)
    .map((value) => findMentions(toSearchValue(value, sought.field), proposal))
    .filter((mentions) => mentions.length > 0);
}

function isInList({ passage: { text }, start }: Place): boolean {
  return LIST_ITEM.test(text.slice(text.lastIndexOf("\n", start) + 1, start + 1));
}

/** In "Business → Economy", and in "HAT1 (red) → HAT2", what comes first is what the other replaces. */
function isReplacedBy(own: Place, other: Place): boolean {
  const between = own.passage === other.passage ? own.passage.text.slice(own.end, Math.max(own.end, other.start)) : "";
  return ARROW.test(between);
}

/** An agent names what is replaced too. And it lists the options, and then says in a sentence which one it proposes. */
function isPassedOver(exchange: Exchange, sought: SearchValue): boolean {
  const own = findMentions(sought, exchange.proposal);
  const [ownLast] = own;
  if (ownLast === undefined) return false;
  return alternativesNamed(exchange, sought).some((mentions) => {
    const [last = ownLast] = mentions;
    const isPreferred = mentions.length > own.length && last.start > ownLast.start && !isInList(last);
    return isPreferred || mentions.some((other) => isReplacedBy(ownLast, other));
  });
}

function isNamed(exchange: Exchange, sought: SearchValue, doubts: WarningCode[] | null): boolean {
  const { proposal, yes } = exchange;
  const isInYes = (): boolean => findMentions(sought, yes).some((mention) => !isNegated(mention));
  // The yes may settle what the proposal left open: which card, or which reason.
  if (doubts === null) {
    if (sought.members.length > 0) return isInYes() && alternativesNamed(exchange, sought).length === 0;
    const both = indexTexts([...proposal.passages, ...yes.passages], proposal);
    return [proposal, both].some((texts) => isDescribed(exchange, sought, texts));
  }
  if (doubts.length === 0 && !isPassedOver(exchange, sought)) return true;
  return doubts.every((code) => code === "undecided") && isInYes();
}

/** The pointers of the values that the agent's own words do not name. */
export function unnamedValues(exchange: Exchange, { facts, judgement }: Summarised): string[] {
  const findings = readProposal(exchange, facts);
  const crossed = judgement.slots.filter(({ warnings }) => warnings.some(({ code }) => code === "paired_otherwise"));
  const doubtsOf = (pointer: string, { value }: SearchValue): WarningCode[] | null => {
    const { hit, warnings = [] } = findings.get(pointer) ?? {};
    // An agent's lists and tables put ids side by side that are no pairs, and name one date for two flights.
    const mayCross = typeof value === "number" || crossed.some(({ id }) => id === pointer);
    const harmless = ["used_elsewhere", "one_of_many", ...(mayCross ? [] : ["paired_otherwise"])];
    return hit ? warnings.map(({ code }) => code).filter((code) => !harmless.includes(code)) : null;
  };
  return [...exchange.values]
    .filter(([pointer, sought]) => !isNamed(exchange, sought, doubtsOf(pointer, sought)))
    .map(([pointer]) => pointer);
}
