import { sameJson } from "@/lib/contract/json";
import { valueAt } from "@/lib/contract/pointer";
import { warn } from "../warnings";
import type { SearchSource } from "./source";

/** The same field in the host's state; then the same slot in an execution that succeeded. Both only vouch. */
export const previousState: SearchSource = ({ facts, slot, sought }) => {
  if (!sought) return null;
  const { value } = sought;
  if (sameJson(value, valueAt(facts.state, slot))) {
    return { value, location: { state: slot }, doubt: false, warnings: [] };
  }
  const earlier = facts.earlier.find((ran) => ran.slot === slot && sameJson(ran.value, value));
  if (!earlier) return null;
  return { value, location: { execution: earlier.execution }, doubt: true, warnings: [warn("earlier_execution")] };
};
