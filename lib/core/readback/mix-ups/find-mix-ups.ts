import type { CallTerms } from "@/lib/core/request/call-terms";
import type { Exchange } from "../exchange";
import { namedRivals, namingOf } from "../named-rivals";
import type { MixUp } from "./mix-up";
import { isForOtherAction } from "./other-action";
import { isFromOtherRecord } from "./other-record";
import { isInOtherSection } from "./other-section";
import { isLeftAlone, isOnOtherSide, isPassedOver } from "./other-side";

const MIX_UPS: MixUp[] = [
  isPassedOver,
  isOnOtherSide,
  isLeftAlone,
  isForOtherAction,
  isFromOtherRecord,
  isInOtherSection,
];

/** The pointers of the values that the proposal names for another call, or in another part of this one. */
export function findMixUps(exchange: Exchange, terms: CallTerms): string[] {
  const call = [...exchange.values].map(([pointer, sought]) => ({
    pointer,
    rivals: namedRivals(exchange, sought),
    ...namingOf(sought, exchange.proposal),
  }));
  const proposed = { terms, call, ...exchange };
  return call.filter((value) => MIX_UPS.some((is) => is(value, proposed))).map(({ pointer }) => pointer);
}
