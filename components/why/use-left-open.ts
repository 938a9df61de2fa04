import { useTranslations } from "use-intl";
import { useSignerName } from "@/components/values/use-signer-name";
import type { Explanation } from "@/lib/contract/explanation";
import type { Slot } from "@/lib/contract/slot";
import { usePhrases } from "./use-phrases";

/** Says how many of its signatures an open slot has. Undefined if it has none. */
export function useShortOf(): (slot: Slot | undefined) => string | undefined {
  const t = useTranslations("why.hold");
  const { list } = usePhrases();
  const nameOf = useSignerName();
  return (slot) => {
    if (slot?.state !== "unconfirmed" || !slot.approval?.approvedBy.length) return undefined;
    const { approvedBy, needed } = slot.approval;
    return t("shortOf", { count: approvedBy.length, needed, people: list(approvedBy.map(nameOf)) });
  };
}

/** Says what became of a slot that no judgement settled: that is what became of the call. */
export function useLeftOpen({ execution, events }: Explanation): (slot: string) => string {
  const t = useTranslations("why.hold");
  const { moment } = usePhrases();
  const nameOf = useSignerName();
  const shortOf = useShortOf();
  const { status, shadow, slots, expiresAt, updatedAt } = execution;
  const ending = (): string => {
    if (shadow) return t("left.shadow");
    if (status === "expired") return t("left.expired", { at: moment(expiresAt ?? updatedAt) });
    if (status !== "rejected" && status !== "cancelled") return t("unsettled");
    const event = events.findLast(({ type }) => type === status);
    return t(`left.${status}`, { by: nameOf(event?.actor?.name ?? "–"), at: moment(event?.at ?? updatedAt) });
  };
  return (id) => {
    const sentences = [
      status === "blocked" ? t("left.blocked") : ending(),
      shortOf(slots.find((slot) => slot.id === id)),
    ];
    return sentences.filter(Boolean).join(" ");
  };
}
