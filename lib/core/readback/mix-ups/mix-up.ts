import type { CallTerms } from "@/lib/core/request/call-terms";
import type { Exchange } from "../exchange";
import type { Naming } from "../named-rivals";

/** A value of the call, as the proposal names it. */
export interface ReadBack extends Naming {
  pointer: string;
  rivals: Naming[];
}

export interface Proposed extends Exchange {
  terms: CallTerms;
  /** Every value of the call. */
  call: readonly ReadBack[];
}

/** One way in which a proposal can name a value, and still not propose it for this call. */
export type MixUp = (value: ReadBack, proposed: Proposed) => boolean;

/** The call's other values in the same field: the rest of a list. */
export function othersInField({ sought }: ReadBack, call: readonly ReadBack[]): ReadBack[] {
  return call.filter((other) => other.sought.name === sought.name && other.sought.value !== sought.value);
}
