import type { Json } from "@/lib/contract/json";
import { valueAt } from "@/lib/contract/pointer";
import type { MessageLocation, Source } from "@/lib/contract/slot";
import type { ConversationIndex } from "./index-conversation";
import { observations } from "./sources/observed";
import type { Found, Search } from "./sources/source";
import { findMentions } from "./spellings/find-mentions";
import { findQuoted } from "./text/find-phrase";
import { foldValue } from "./text/fold";
import { locationOf, overlaps } from "./text/passage";
import type { SlotToFill } from "./types";

const LONGEST_QUOTE = 10_000;
/** How many places that hold the value are compared with the cited one. */
const MOST_TRIES = 300;

type Citation = NonNullable<SlotToFill["citation"]>;

/** The value that a cited pointer supplies for a field that the draft lacks. Whether it counts is checked later. */
export function citedValue(index: ConversationIndex, citation: Citation | undefined): Json | undefined {
  if (!citation || !("pointer" in citation)) return undefined;
  for (const { json } of index.resultsOf(citation.message)) {
    const value = valueAt(json, citation.pointer);
    if (value !== undefined && typeof value !== "object") return value;
  }
  return undefined;
}

/** Whether a place in a result is the cited one. A quote of a JSON result may be of its text: `"iban": "NL..."`. */
function isCitedInResult(index: ConversationIndex, citation: Citation, location: MessageLocation): boolean {
  if (location.message !== citation.message) return false;
  if ("pointer" in citation) return (location.pointer ?? "") === citation.pointer;
  const result = index.resultsOf(location.message).find(({ block }) => block === location.block);
  const holder = location.pointer === undefined ? result?.text : valueAt(result?.json, location.pointer);
  if (citation.quote.length > LONGEST_QUOTE) return false;
  const quote = foldValue(citation.quote);
  if (!quote.includes(foldValue(location.quote ?? String(holder)))) return false;
  if (location.quote === undefined) return quote.length <= String(holder).length + 200;
  const { start = 0, end = 0 } = location;
  return foldValue(String(holder).slice(Math.max(0, start - quote.length), end + quote.length)).includes(quote);
}

function inUserWords({ index, sought, whitelist }: Search, citation: Citation): (Found & { source: Source }) | null {
  const source = whitelist.sources.find((own) => own === index.sourceOf(citation.message) || own === "instruction");
  if (!sought || !source || !("quote" in citation)) return null;
  const quotes = findQuoted(index.user(), citation.quote).filter(
    ({ passage }) => passage.origin.message === citation.message,
  );
  const mention = findMentions(sought, index.user()).find((place) =>
    quotes.some((quote) => quote.passage === place.passage && overlaps(quote, place)),
  );
  if (!mention) return null;
  const readAs = mention.readAs === undefined ? {} : { readAs: mention.readAs };
  return { source, value: sought.value, location: locationOf(mention), ...readAs, doubt: false, warnings: [] };
}

/** The model quotes and code locates: the cited place, if it holds the value and is a permitted source. */
export function findCited(search: Search, citation: Citation): (Found & { source: Source }) | null {
  const { index, sought, whitelist } = search;
  if (!sought || !whitelist.sources.includes("observed") || index.resultsOf(citation.message).length === 0) {
    return inUserWords(search, citation);
  }
  let tries = 0;
  for (const found of observations(sought, index, whitelist)) {
    if (++tries > MOST_TRIES) break;
    if (isCitedInResult(index, citation, found.location)) return { ...found, source: "observed" };
  }
  return inUserWords(search, citation);
}
