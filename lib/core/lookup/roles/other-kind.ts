import type { Warning } from "@/lib/contract/slot";
import type { IdKind } from "@/lib/core/languages/topics/kinds";
import { EVERY_LANGUAGE, type Vocabulary } from "@/lib/core/languages/vocabulary";
import { rememberByText } from "@/lib/core/remember";
import { lexiconOf } from "@/lib/core/request/lexicon";
import { ISO_DAY } from "../calendar/days";
import type { ConversationIndex } from "../index-conversation";
import { placesOfId } from "../records/record-of";
import type { Node } from "../results/index-results";
import { saysLittle } from "../results/says-little";
import type { SearchValue } from "../search-value";
import { fieldWords } from "../text/field-words";
import { findPhrase } from "../text/find-phrase";
import { lazy } from "../text/lazy";
import { languagesOf } from "../text/language-of";
import { spacedName, wordsOfName } from "../text/names";
import { quoteOf, textAfter, textBefore, type Place } from "../text/passage";
import { endingIn, wholeWords } from "../text/patterns";
import { matchesOf } from "../text/reader";
import { hasDeterminer, matcher, patternFor } from "../text/role-words";
import { shown, warn } from "../warnings";
import { warnOfWords, type RoleDoubt } from "./held";

const KINDS = Object.keys(EVERY_LANGUAGE.kinds) as IdKind[];

/** People call one thing by either word, though a schema does not. */
const ALIKE: IdKind[][] = [
  ["account", "customer", "employee", "payment", "supplier", "user"],
  ["booking", "order"],
  ["booking", "ticket"],
  ["booking", "event"],
  ["channel", "group"],
  ["document", "folder"],
  ["item", "product"],
  ["item", "ticket"],
  ["item", "document"],
  ["document", "contract"],
  ["contract", "policy"],
  ["claim", "ticket"],
  ["document", "invoice"],
  ["document", "quote"],
];

function areAlike(a: IdKind, b: IdKind): boolean {
  return a === b || ALIKE.some((kinds) => kinds.includes(a) && kinds.includes(b));
}

/** A group for each kind, so that a match says which it is. */
function nounsOf({ kinds }: Vocabulary): string {
  return `(?:${KINDS.map((kind) => `(?<${kind}>${kinds[kind]})`).join("|")})`;
}

function kindOf(match: RegExpExecArray | null | undefined): IdKind | undefined {
  return KINDS.find((kind) => match?.groups?.[kind] !== undefined);
}

const ID = `(?:ids|key|${EVERY_LANGUAGE.roles.numbered})`;
const ANY_NOUN = `${nounsOf(EVERY_LANGUAGE)}s?`;
const NAMED = lazy(() => endingIn(`${ANY_NOUN}(?: ?${ID})?`));
const DESCRIBED = lazy(() => wholeWords(ANY_NOUN, "g"));
const BARE = new RegExp(`^${ID}$`);

/** The kind that a name ends in: `pullRequestId`, `list_invoices`. */
const kindOfName = rememberByText(2000, (name) => kindOf(NAMED().exec(spacedName(name))));

const kindsDescribed = rememberByText(2000, (about) =>
  matchesOf(DESCRIBED(), about).flatMap((match) => kindOf(match) ?? []),
);

/** The kinds that a field takes; none where it does not say. */
export function kindsOfField({ name, about }: SearchValue): IdKind[] {
  const named = kindOfName(name);
  if (!named && !BARE.test(name)) return [];
  const described = kindsDescribed(about);
  if (!named) return described;
  return / or |\//.test(about) ? [named, ...described] : [named];
}

/** Whether a noun of any language is for what a field takes: "Buchung" for `booking_id`. */
export function isNounFor(sought: SearchValue, noun: string): boolean {
  return kindsOfField(sought).some((kind) => kind === kindOfName(noun));
}

const labelsIn = patternFor(({ numbered }, words) => endingIn(`${nounsOf(words)}(?:[ -]?${numbered}){0,2}:? ?#?`));
const isVerb = matcher(({ kindsAsVerbs }) => endingIn(kindsAsVerbs));

export function labelBefore(mention: Place): { kind: IdKind; words: Place } | null {
  const before = textBefore(mention, 50);
  const match = labelsIn(mention.passage).exec(before);
  const kind = kindOf(match);
  // In "issue 77 is fixed" it is no verb.
  const [next = ""] = textAfter(mention, 12).trim().split(" ", 1);
  const isSubject = languagesOf(mention.passage).some((language) => lexiconOf(language).copula.test(next));
  if (!match || !kind || (!isSubject && isVerb(mention.passage, before))) return null;
  return { kind, words: { ...mention, start: mention.start - match[0].length } };
}

/** A bare `id` is of the kind that its list is named for, or else the tool. */
export function nameInResult({ name, parent, position }: Node, { conversation }: ConversationIndex): string {
  if (!BARE.test(name)) return name;
  const result = conversation[position];
  const isWrapper = /^(?:items|results?|data|records|rows|values?|)$/.test(parent?.name ?? "");
  return (isWrapper && result?.kind === "result" ? result.tool : parent?.name) ?? "";
}

/** A user or a channel may go by a plain word. These go by a number or a code. */
const NUMBERED: IdKind[] = [
  "booking",
  "build",
  "contract",
  "flight",
  "invoice",
  "item",
  "order",
  "payment",
  "pullRequest",
  "quote",
  "shipment",
  "ticket",
];

/** "The lamp" and "I ordered boots" describe an order, and are not its id. "The general channel" may name one. */
export const describedOnly: RoleDoubt = ({ sought, mentions }) => {
  const isWord = /^\p{L}+(?: \p{L}+)?$/u.test(sought.text) && sought.members.length === 0;
  if (mentions.length === 0 || !isWord || !/\bids?$/.test(sought.name)) return null;
  const isNumbered = NUMBERED.some((kind) => kind === kindOfName(sought.name));
  const describes = (mention: Place): boolean => {
    const isCode = /^\p{Lu}{2}/u.test(quoteOf(mention)) || /["'#]$/.test(textBefore(mention, 1));
    if (isNumbered) return !isCode && labelBefore(mention) === null;
    return (
      /^\p{Ll}/u.test(quoteOf(mention)) &&
      hasDeterminer(mention) &&
      !sought.stems.some((word) => textAfter(mention, 30).startsWith(` ${word}`))
    );
  };
  return mentions.every(describes) ? warn("other_role") : null;
};

/** A record that has a key for each of two kinds does not mix them up. */
function hasKeyOf(kind: IdKind | undefined, { parent }: Node): boolean {
  return Object.keys(parent?.value ?? {}).some(
    (key) => BARE.test(wordsOfName(key).at(-1) ?? "") && kindOfName(key) === kind,
  );
}

/** "Pull request 5812", or a result's `pullRequestId`, in `work_item_id`. */
export const otherKind: RoleDoubt = ({ sought, mentions, node }, { index }) => {
  const kinds = /\d/.test(sought.text) ? kindsOfField(sought) : [];
  if (kinds.length === 0) return null;
  const fits = (kind: IdKind): boolean => kinds.some((own) => areAlike(own, kind));
  const kindAt = (place: Node): IdKind | undefined => kindOfName(nameInResult(place, index));
  const isOther = (place: Node, isOwn = (kind: IdKind): boolean => kinds.includes(kind)): boolean => {
    const kind = kindAt(place);
    return kind !== undefined && !isOwn(kind);
  };
  const toldApart = (): Node | undefined => {
    const places = placesOfId(sought, index).filter((place) => kindAt(place) !== undefined);
    return (node ?? places.every((place) => isOther(place)))
      ? places.find((place) => isOther(place) && hasKeyOf(kinds[0], place))
      : undefined;
  };
  const warnOf = (place: Node | undefined): Warning | null =>
    place ? warn("other_kind", { words: shown(nameInResult(place, index)) }) : null;
  if (node) return isOther(node) ? warnOf(isOther(node, fits) ? node : toldApart()) : null;
  const labels = mentions.flatMap((mention) => labelBefore(mention) ?? []);
  if (labels[0] && !labels.some(({ kind }) => fits(kind))) return warnOfWords("other_kind", labels[0].words);
  // The user may have called an id by the wrong name, or by none. A small number may be in a result by chance.
  return saysLittle(sought) ? null : warnOf(toldApart());
};

/** A record's `manager_id`, where the call is about the record itself and nobody spoke of a manager. */
export const linkedId: RoleDoubt = ({ sought, node }, { index, doing }) => {
  const [, link] = /^(\p{L}+) id$/u.exec(spacedName(node?.name ?? "")) ?? [];
  if (!node || link === undefined || kindOfName(link) || !Object.hasOwn(Object(node.parent?.value), "id")) return null;
  const isSpokenOf =
    `${sought.name} ${sought.about} ${doing().stems.join(" ")}`.includes(link) ||
    findPhrase(index.user(), link).length > 0;
  const isOnlyLink = placesOfId(sought, index).every(({ name }) => name === node.name);
  return isOnlyLink && !isSpokenOf && fieldWords.hold("someone", link)
    ? warn("other_kind", { words: shown(node.name) })
    : null;
};

/** A result's date of birth, as the day of anything else. */
export const birthDate: RoleDoubt = ({ sought, node }) => {
  const isOther = node && ISO_DAY.test(sought.text) && fieldWords.hold("birth", spacedName(node.name));
  return isOther && !fieldWords.hold("birth", `${sought.name} ${sought.about}`)
    ? warn("other_kind", { words: shown(node.name) })
    : null;
};
