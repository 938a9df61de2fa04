"use client";

import { ChevronRight, Info } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useWording } from "@/components/wording/use-wording";
import type { Slot } from "@/lib/contract/slot";
import { useEntry } from "../answers/unsent";
import { useCase } from "../case-context";
import { alternativesOf } from "./alternatives";
import { Comparison } from "./comparison";

/** Being one of many is the normal state of an id in a list: worth a look, and no cause for alarm. */
export function OneOfMany({ slot, startsOpen = false }: { slot: Slot; startsOpen?: boolean }): ReactNode {
  const t = useTranslations("form.records");
  const { form } = useCase();
  const [isOpen, setOpen] = useState(startsOpen);
  const isPicking = useEntry(form.execution.id, slot.id)?.kind === "pick";
  const wording = useWording();
  const rows = useMemo(() => alternativesOf(form, slot), [form, slot]);
  const warning = slot.warnings.find(({ code }) => code === "one_of_many");
  if (warning === undefined && rows.length === 0) return null;
  const group = rows.find(({ isOwn }) => isOwn)?.group;
  const text = group !== undefined ? t("inGroup", { group }) : warning ? wording.warning(warning) : t("hasPeers");
  const line = "flex items-start gap-1.5 text-left text-xs text-muted";
  if (rows.length === 0 || isPicking) {
    return (
      <p className={line}>
        <Info aria-hidden className="mt-0.5 size-3.5 shrink-0" />
        {text}
      </p>
    );
  }
  return (
    <>
      <button
        type="button"
        data-key="compare"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        className={`${line} min-h-6 cursor-pointer self-start pt-0.5 hover:text-ink`}
      >
        <ChevronRight aria-hidden className={`mt-0.5 size-3.5 shrink-0 ${isOpen ? "rotate-90" : ""}`} />
        <span>
          {text} <span className="link">{t("compare")}</span>
        </span>
      </button>
      {isOpen && <Comparison slot={slot.id} rows={rows} />}
    </>
  );
}
