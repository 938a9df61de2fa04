"use client";

import { History, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Evidence } from "@/components/conversation/evidence";
import { SafeText } from "@/components/ui/safe-text";
import type { Slot } from "@/lib/contract/slot";
import { useCase } from "../case-context";
import { earlierUseOf, recordOfValue } from "./records";

const LINE = "flex items-start gap-1.5 text-xs text-soft";
const ICON = "mt-0.75 size-3 shrink-0";

/** What a record cannot say of an id or a guess at one: that no result has it, or that the agent has tried it before. */
export function IdNotes({ slot }: { slot: Slot }): ReactNode {
  const t = useTranslations("form.records");
  const { form } = useCase();
  const id = slot.value ?? slot.draft;
  const record = recordOfValue(form, slot.id, id);
  const unrecorded = form.unrecorded.find((each) => each.slot === slot.id);
  if (id === undefined || slot.secret || (record === null && unrecorded === undefined)) return null;
  const earlier = earlierUseOf(form, id);
  return (
    <>
      {record && slot.value === undefined && <Evidence isNoSource blocks={form.blocks} location={record.location} />}
      {unrecorded && (
        <p className={LINE}>
          <SearchX aria-hidden className={ICON} />
          {t(unrecorded.isMentioned ? "unseen" : "notFound")}
        </p>
      )}
      {earlier && (
        <p className={LINE}>
          <History aria-hidden className={ICON} />
          <SafeText
            text={t(earlier.reply === null ? "usedBefore" : "triedBefore", { ...earlier, reply: earlier.reply ?? "" })}
            className="min-w-0"
          />
        </p>
      )}
    </>
  );
}
