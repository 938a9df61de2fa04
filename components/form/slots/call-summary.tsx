"use client";

import { Fragment, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { SafeText } from "@/components/ui/safe-text";
import { SlotStateBadge } from "@/components/ui/status-badge";
import { isLongText } from "@/components/values/value";
import { useWording } from "@/components/wording/use-wording";
import { fieldOf, useCase } from "../case-context";
import { SlotValue } from "./slot-value";

const MOST_ROWS = 10;

/** What an approval of the whole call covers: all of it beside the button, or none, and never a part. */
export function CallSummary(): ReactNode {
  const t = useTranslations("form");
  const wording = useWording();
  const { form } = useCase();
  const { slots } = form.execution;
  const values = slots.filter((slot) => slot.kind === "value");
  const hasSlotForEach = Object.keys(form.execution.arguments).length === 0 || values.length > 0;
  if (!hasSlotForEach || values.length > MOST_ROWS || values.some((slot) => isLongText(slot.value))) {
    return <p className="text-soft">{t("coversAll")}</p>;
  }
  return (
    <dl className="grid grid-cols-[fit-content(40%)_minmax(0,1fr)] gap-x-5 gap-y-1 rounded-md bg-canvas px-3 py-2 empty:hidden">
      {[...values, ...slots.filter((slot) => slot.id === "intent:timing")].map(({ id, state, value }) => (
        <Fragment key={id}>
          <dt className="text-muted">
            <SafeText text={wording.slot(id, fieldOf(form, id))} />
          </dt>
          <dd>{value === undefined ? <SlotStateBadge state={state} /> : <SlotValue slot={id} value={value} />}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
