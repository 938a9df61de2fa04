import type { Json } from "@/lib/contract/json";
import type { Location, Warning } from "@/lib/contract/slot";
import type { Facts } from "@/lib/core/facts";
import type { Said } from "../doubt/allot-mentions";
import type { ConversationIndex } from "../index-conversation";
import type { Node } from "../results/index-results";
import type { SearchValue } from "../search-value";
import type { Whitelist } from "../types";

/** One slot's search. */
export interface Search {
  index: ConversationIndex;
  facts: Pick<Facts, "presets" | "state" | "earlier" | "timeZone"> &
    Partial<Pick<Facts, "revised" | "tool">> & {
      /** The words that are searched are the agent's own. */
      isProposal?: boolean;
    };
  slot: string;
  /** Null where the draft lacks the field. */
  sought: SearchValue | null;
  /** The values of the call that go with this one. */
  beside: readonly SearchValue[];
  /** The place in the user's words that this slot was allotted. */
  said: Said | null;
  whitelist: Whitelist;
}

export interface Found {
  value: Json;
  location: Location;
  readAs?: string;
  /** The field of a result that holds it. */
  node?: Node;
  doubt: boolean;
  warnings: Warning[];
}

export type SearchSource = (search: Search) => Found | null;
