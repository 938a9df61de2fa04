import type { Field } from "@/lib/contract/form";
import type { ConversationIndex } from "../lookup/index-conversation";
import type { SearchValue } from "../lookup/search-value";
import type { TextIndex } from "../lookup/text/text-index";

/** A proposal and the user's yes to it, with the call that they are held against. */
export interface Exchange {
  index: ConversationIndex;
  proposal: TextIndex;
  yes: TextIndex;
  /** The values that would run, by pointer. */
  values: ReadonlyMap<string, SearchValue & { field: Field }>;
}
