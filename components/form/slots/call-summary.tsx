"use client";

import { Fragment, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { SafeText } from "@/components/ui/safe-text";

import { isLongText } from "@/components/values/value";
import { useWording } from "@/components/wording/use-wording";
import type { Json } from "@/lib/contract/json";
import { leavesOf } from "@/lib/contract/pointer";
import { fieldOf, useCase } from "../case-context";
import { SlotValue } from "./slot-value";

const MOST_ROWS = 12;

/** What an approval of the whole call covers: all of it beside the button, or none, and never a part. */
export function CallSummary(): ReactNode {
  const t = useTranslations("form");
  const wording = useWording();
  const { form } = useCase();
  const { slots } = form.execution;
  const rows = new Map<string, Json | undefined>(
    leavesOf(form.execution.arguments).map((leaf) => [leaf.pointer, leaf.value]),
  );
  for (const { id, kind, value } of slots) {
    if (id === "intent:timing" || (kind === "value" && value === undefined)) rows.set(id, value);
  }
  if (rows.size > MOST_ROWS || [...rows.values()].some(isLongText)) {
    return <p className="text-soft">{t("coversAll")}</p>;
  }
  return (
    <dl className="grid grid-cols-[fit-content(40%)_minmax(0,1fr)] gap-x-5 gap-y-1 rounded-md bg-canvas px-3 py-2 empty:hidden">
      {[...rows].map(([id, value]) => (
        <Fragment key={id}>
          <dt className="text-muted">
            <SafeText text={wording.slot(id, fieldOf(form, id))} />
          </dt>
          <dd>
            {value === undefined ? (
              <span className="text-muted">{t("noValue")}</span>
            ) : (
              <SlotValue slot={id} value={value} />
            )}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
