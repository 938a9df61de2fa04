import { agreementIn } from "@/lib/core/request/agreement";
import { listingOf } from "../records/listing";
import { choiceIn, listingOfId, proposedIn } from "../records/single-out";
import { isId } from "../results/most-telling";
import { indexTexts } from "../text/text-index";
import { warn } from "../warnings";
import type { RoleDoubt } from "./held";
import { choosingFor } from "./other-record";

/** Under a `chosen` rule, one of several must be singled out by the user's words, or by a proposal that they agreed to. */
export const notSingledOut: RoleDoubt = (value, around) => {
  const { node, sought } = value;
  const { index } = around;
  const listing = node && (listingOf(node) ?? (isId(sought) ? listingOfId(sought, index) : null));
  if (!listing) return null;
  // That the call has every one of them in a row of its own does not make them the user's choice.
  const choosing = { ...choosingFor(value, listing, around), rows: new Set<string>() };
  const choice = choiceIn(index.user(), choosing);
  if (choice.of === "own" && choice.isExact) return null;
  const proposal = agreementIn(index)?.proposal;
  if (proposal && proposedIn(indexTexts(proposal, index.assistant()), choosing).of === "own") return null;
  return warn("not_singled_out");
};
