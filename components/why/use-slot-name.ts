import { useParams } from "next/navigation";
import { useWording } from "@/components/wording/use-wording";
import { useExplanation } from "./queries";

/** Names a slot as its form does. */
export function useSlotName(): (slot: string) => string {
  const wording = useWording();
  const fields = useExplanation(useParams<{ id: string }>().id).data?.fields;
  return (slot) => wording.slot(slot, fields?.[slot]);
}
