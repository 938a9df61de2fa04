"use client";

import { Fragment, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { LastExchange } from "@/components/conversation/last-exchange";
import { SafeText } from "@/components/ui/safe-text";
import { Difference } from "@/components/values/difference";
import { isLongText } from "@/components/values/is-long-text";
import { useWording } from "@/components/wording/use-wording";
import type { Json } from "@/lib/contract/json";
import { leavesOf } from "@/lib/contract/pointer";
import type { Slot } from "@/lib/contract/slot";
import { fieldOf, useCase } from "../case-context";
import { changeOf } from "../changes";
import { IdNotes } from "./id-notes";
import { OneOfMany } from "./one-of-many";
import { OwnRecord } from "./own-record";
import { holdsId } from "./records";
import { readingOf, SlotValue } from "./slot-value";

const MOST_ROWS = 40;

/**
 * What an approval of the whole call covers: all of it beside the button, and never a part that passes for the whole.
 * Of a call that is too large for that, only its ids and what has changed since the last approval.
 */
export function CallSummary(): ReactNode {
  const t = useTranslations("form");
  const wording = useWording();
  const { form } = useCase();
  const { slots } = form.execution;
  const rows = new Map<string, Json | undefined>(
    leavesOf(form.execution.arguments).map((leaf) => [leaf.pointer, leaf.value]),
  );
  for (const { id, kind, state, value } of slots) {
    const isLacking = kind === "value" && value === undefined;
    if ((id === "intent:timing" && state !== "waived") || isLacking || changeOf(form, id) !== null) rows.set(id, value);
  }
  for (const id of Object.keys(form.removed)) if (!rows.has(id)) rows.set(id, undefined);
  const isWhole = rows.size <= MOST_ROWS && ![...rows.values()].some(isLongText);
  const shown = [...rows].filter(([id]) => isWhole || changeOf(form, id) !== null || holdsId(form, id));
  return (
    <>
      {!isWhole && <p className="text-soft">{t("coversAll")}</p>}
      <dl className="grid grid-cols-[fit-content(24%)_minmax(0,1fr)] gap-x-5 gap-y-1.5 rounded-md bg-canvas px-3 py-2 empty:hidden">
        {shown.map(([id, value]) => (
          <Fragment key={id}>
            <dt className="text-muted">
              <SafeText text={wording.slot(id, fieldOf(form, id))} />
            </dt>
            <dd className="flex flex-col gap-0.5">
              <Covered id={id} value={value} />
              <Named slot={slots.find((slot) => slot.id === id)} />
            </dd>
          </Fragment>
        ))}
      </dl>
      {form.records.length > 0 && <LastExchange blocks={form.blocks} />}
    </>
  );
}

/** What an id names, and the way to the others like it. */
function Named({ slot }: { slot: Slot | undefined }): ReactNode {
  const { form } = useCase();
  if (slot === undefined || slot.value === undefined || !holdsId(form, slot.id)) return null;
  return (
    <>
      <OwnRecord slot={slot} />
      <IdNotes slot={slot} />
      <OneOfMany slot={slot} />
    </>
  );
}

function Covered({ id, value }: { id: string; value: Json | undefined }): ReactNode {
  const t = useTranslations("form");
  const { form } = useCase();
  const change = changeOf(form, id);
  if (change === null) {
    return (
      <div>
        {value === undefined ? (
          <span className="text-muted">{t("noValue")}</span>
        ) : (
          <SlotValue slot={id} value={value} />
        )}
      </div>
    );
  }
  return (
    <div className="flex flex-wrap items-baseline gap-x-2">
      <Difference before={form.previous[id] ?? form.removed[id]} after={value} {...readingOf(form, id)} />
      <span className="text-xs font-medium text-warn">{t(`since.${change}`)}</span>
    </div>
  );
}
