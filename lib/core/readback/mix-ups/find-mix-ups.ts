import { MOST_PLACES } from "@/lib/core/lookup/text/text-index";
import type { CallTerms } from "@/lib/core/request/call-terms";
import type { Exchange } from "../exchange";
import { namedRivals, namingOf } from "../named-rivals";
import type { MixUp, ReadBack } from "./mix-up";
import { isForOtherAction } from "./other-action";
import { isFromOtherRecord } from "./other-record";
import { isInOtherRow } from "./other-row";
import { isInOtherSection } from "./other-section";
import { isLeftAlone, isOnOtherSide, isPassedOver } from "./other-side";

const MIX_UPS: MixUp[] = [
  isPassedOver,
  isOnOtherSide,
  isLeftAlone,
  isForOtherAction,
  isFromOtherRecord,
  isInOtherSection,
  isInOtherRow,
];

/** Each value is compared with all of its rivals. */
const MOST_RIVAL_MENTIONS = 200;

/** Only a value's last mentions are found, and an earlier one may be the one that spares it. */
function isTooMuchToWeigh({ mentions, rivals }: ReadBack): boolean {
  return mentions.length >= MOST_PLACES || rivals.flatMap((rival) => rival.mentions).length > MOST_RIVAL_MENTIONS;
}

/** The pointers of the values that the proposal names for another call, or in another part of this one. */
export function findMixUps(exchange: Exchange, terms: CallTerms): string[] {
  const call = [...exchange.values].map(([pointer, sought]) => ({
    pointer,
    rivals: namedRivals(exchange, sought),
    ...namingOf(sought, exchange.proposal),
  }));
  if (call.some(isTooMuchToWeigh)) return [...exchange.values.keys()];
  const proposed = { terms, call, ...exchange };
  return call.filter((value) => MIX_UPS.some((is) => is(value, proposed))).map(({ pointer }) => pointer);
}
