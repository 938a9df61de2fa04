import type { Field } from "@/lib/contract/form";
import type { Json } from "@/lib/contract/json";
import type { Candidate, Location, Source, Warning } from "@/lib/contract/slot";
import type { Citation } from "@/lib/contract/submission";
import type { Node } from "./results/index-results";

/** Which sources count for a slot. */
export interface Whitelist {
  sources: readonly Source[];
  /** Whether this tool's results count, given that `observed` does. */
  admits: (tool: string) => boolean;
  /** Whether a value in the running text of this tool's results needs no approval. */
  trusts: (tool: string) => boolean;
}

/** A value slot that no person has answered. */
export interface SlotToFill {
  slot: string;
  /** Undefined where the draft lacks the field: only a preset or a cited pointer can then supply it. */
  draft: Json | undefined;
  field: Field;
  /** The keys on the way to the slot that the schema does not name. Left out, that is the field's own name. */
  unnamedKeys?: string[];
  citation?: Exclude<Citation, "no_result">;
  /** A rule asks that, where the value is one of several, the user has singled it out. */
  mustBeChosen?: boolean;
  /** It is an item of a list that a person has changed. */
  isListEdited?: boolean;
  /** Left out, every source counts and no running text is trusted. */
  whitelist?: Whitelist;
}

export interface Hit {
  /** The draft itself, unless a preset or a cited pointer supplied the value. */
  value: Json;
  source: Source;
  location: Location;
  readAs?: string;
  /** The value needs approval, and a warning says why. */
  doubt: boolean;
}

export interface Finding {
  hit: Hit | null;
  searched: Source[];
  warnings: Warning[];
  /** The field of a result that holds the value. */
  node?: Node;
  candidates?: Candidate[];
}
