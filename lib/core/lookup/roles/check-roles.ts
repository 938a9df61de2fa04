import type { Warning } from "@/lib/contract/slot";
import { doingOf } from "@/lib/core/request/actions";
import type { ConversationIndex } from "../index-conversation";
import { candidatesOf } from "../records/candidates";
import { listingOf } from "../records/listing";
import { valuesBeside } from "../results/about-call";
import { isId } from "../results/most-telling";
import { toSearchValue, type SearchValue } from "../search-value";
import type { Search } from "../sources/source";
import { findDrafted } from "../spellings/find-mentions";
import { filedByPlace } from "../text/filed-by-place";
import { lazy, remembered } from "../text/lazy";
import type { Finding, SlotToFill } from "../types";
import { warn } from "../warnings";
import { absence, example } from "./no-value";
import { againstPreset } from "./against-preset";
import { byPosition } from "./by-position";
import { notSingledOut } from "./chosen";
import { debtor } from "./debtor";
import type { Around, Held, RoleDoubt } from "./held";
import { copiedIn, inPassing } from "./in-passing";
import { forOtherAction } from "./other-action";
import { namesake } from "./namesake";
import { otherDay } from "./other-day";
import { otherField } from "./other-field";
import { birthDate, describedOnly, linkedId, otherKind } from "./other-kind";
import { otherRecord, usersChoice } from "./other-record";
import { otherCurrency, otherScale, otherUnit, withoutUnit } from "./other-unit";
import { otherZone } from "./other-zone";
import { outranked } from "./outranked";
import { pairedInResult, pairedInWords } from "./paired";
import { partOfList } from "./part-of-list";
import { partOfWhole } from "./part-of-whole";
import { plainWord } from "./plain-word";
import { reversed } from "./reversed";
import { droppedFromList, superseded } from "./superseded";
import { swapped } from "./swapped";
import { truncated } from "./truncated";

/** A value gets the first of these that it has. */
const DOUBTS: RoleDoubt[] = [
  absence,
  example,
  otherKind,
  namesake,
  linkedId,
  birthDate,
  describedOnly,
  otherUnit,
  otherScale,
  otherCurrency,
  withoutUnit,
  otherZone,
  partOfWhole,
  partOfList,
  truncated,
  againstPreset,
  otherRecord,
  otherField,
  otherDay,
  pairedInWords,
  pairedInResult,
  reversed,
  swapped,
  debtor,
  copiedIn,
  forOtherAction,
  superseded,
  droppedFromList,
  byPosition,
];

/** These say that the request points to another value. They rest on word order alone, and so are the least sure. */
const REMARKS: RoleDoubt[] = [inPassing, outranked, plainWord];

/** Every judgement is stored, so only the first slots of a very large call name their candidates. */
const MOST_OFFERS = 25;

function heldValues(
  wanted: readonly SlotToFill[],
  findings: ReadonlyMap<string, Finding>,
  soughts: ReadonlyMap<string, SearchValue>,
  index: ConversationIndex,
): Map<string, Held> {
  const held = new Map<string, Held>();
  for (const { slot, field } of wanted) {
    const { hit, node } = findings.get(slot) ?? {};
    if (!hit) continue;
    const drafted = soughts.get(slot);
    const sought = drafted?.value === hit.value ? drafted : toSearchValue(hit.value, field);
    const isSaid = hit.source === "instruction" || hit.source === "user_answer";
    held.set(slot, { slot, sought, hit, node, mentions: isSaid ? findDrafted(sought, index.user()) : [] });
  }
  return held;
}

/** Only so many values are compared, and a number pairs with anything but another number. */
function namesFirst(held: ReadonlyMap<string, Held>): Map<string, Held> {
  const rankOf = ({ mentions }: Held): number => Number(mentions[0]?.scale === "number");
  return new Map([...held].sort(([, a], [, b]) => rankOf(a) - rankOf(b)));
}

function firstDoubt(doubts: RoleDoubt[], value: Held, around: Around): Warning | null {
  for (const doubt of doubts) {
    const warning = doubt(value, around);
    if (warning) return warning;
  }
  return null;
}

/** The findings, in doubt where a value appears in another role than the call gives it, and with their candidates. */
export function checkRoles(
  wanted: readonly SlotToFill[],
  findings: ReadonlyMap<string, Finding>,
  soughts: ReadonlyMap<string, SearchValue>,
  index: ConversationIndex,
  { tool = "", revised = false, isProposal = false }: Search["facts"],
): Map<string, Finding> {
  const held = heldValues(wanted, findings, soughts, index);
  const all = [...held.values()];
  const [besideOf, draftedBeside, usedAt] = [valuesBeside(namesFirst(held)), valuesBeside(soughts), filedByPlace(all)];
  const rowsOf = remembered(
    (name: string) => new Set(all.filter(({ sought }) => sought.name === name).map(({ sought }) => sought.text)),
  );
  const doing = lazy(() => doingOf({ name: tool }));
  // Which id a proposal is for is told by its layout, in the readback.
  const isLaidOut = ({ sought, mentions }: Held): boolean => isProposal && isId(sought) && !mentions[0]?.scale;
  const checked = new Map(findings);
  let offers = 0;
  for (const { slot, mustBeChosen, isListEdited = false } of wanted) {
    const [value, finding] = [held.get(slot), findings.get(slot)];
    if (!value || !finding) continue;
    const around = {
      index,
      doing,
      usedAt,
      isListEdited,
      rows: rowsOf(value.sought.name),
      beside: besideOf(slot),
      drafted: draftedBeside(slot),
    };
    const first = firstDoubt(DOUBTS, value, around);
    const remark = first ? null : firstDoubt(isLaidOut(value) ? [inPassing] : REMARKS, value, around);
    const doubts = [first, mustBeChosen ? notSingledOut(value, around) : null];
    const isNews = (doubt: Warning | null): doubt is Warning =>
      doubt !== null && (doubt.location !== undefined || !finding.warnings.some(({ code }) => code === doubt.code));
    const warnings = [...finding.warnings, ...[remark, ...doubts].filter(isNews)];
    // A call that changed after a review goes back to a person whole, who sees the warning and need not sign twice.
    const hit = { ...value.hit, doubt: value.hit.doubt || doubts.some(Boolean) || (remark !== null && !revised) };
    const listing = value.node && listingOf(value.node);
    if (listing) warnings.push(warn("one_of_many", { count: listing.count }));
    const candidates =
      listing && offers++ < MOST_OFFERS
        ? candidatesOf(listing, () => usersChoice(value, around).meant, index)
        : undefined;
    checked.set(slot, { ...finding, hit, warnings, ...(candidates && { candidates }) });
  }
  return checked;
}
