"use client";

import { CircleAlert, Undo2 } from "lucide-react";
import { use, type ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import type { Entry } from "@/components/inputs/entry";
import { readEntry } from "@/components/inputs/read-entry";
import { Button } from "@/components/ui/button";
import { escapeInvisible } from "@/components/ui/invisible";
import { Kbd } from "@/components/ui/kbd";
import { isDeceptive } from "@/components/values/is-deceptive";
import { isLongText } from "@/components/values/is-long-text";
import { useWording } from "@/components/wording/use-wording";
import { fieldOf, shapeOf, useCase } from "../case-context";
import { candidatesOf } from "../slots/alternatives";
import { Comparison } from "../slots/comparison";
import { focusSlot, SLOT_KEY, stepOnEnter } from "../slots/slot-focus";
import { SlotValue } from "../slots/slot-value";
import { AnswerInput, startingEntry, type Answerable } from "./answer-input";
import { Faults } from "./answers-provider";
import { isTyped, setEntry, useEntry, type Unsent } from "./unsent";

/** Where a person answers one slot. `isChange` says that it has a value already, which Cancel goes back to. */
export function AnswerEditor({ slot, isChange }: { slot: Answerable; isChange?: boolean }): ReactNode {
  const t = useTranslations("form");
  const { form } = useCase();
  const field = fieldOf(form, slot.id);
  const label = escapeInvisible(useWording().slot(slot.id, field));
  const entry = useEntry(form.execution.id, slot.id);
  const set = (next: Unsent | undefined): void => setEntry(form.execution.id, slot.id, next);
  const replace = (next: Unsent | undefined): void => {
    set(next);
    focusSlot(slot.id);
  };
  const typed = isTyped(entry) ? entry : undefined;
  const hasParts = typed !== undefined && !("text" in typed);
  const canOmit = field?.required === false && !form.omitted.some((omitted) => omitted.slot === slot.id);

  return (
    <div className="flex flex-col gap-1.5" onKeyDown={stepOnEnter}>
      {entry?.kind === "guess" || entry?.kind === "omit" ? (
        <div className="rounded-md border border-accent bg-accent-wash py-1 pr-1 pl-2.5">
          <div className="flex flex-wrap items-center gap-x-1">
            <span className="flex-1 text-xs font-medium text-accent">
              {t(entry.kind === "omit" ? "willOmit" : "willAdopt")}
            </span>
            {entry.kind === "guess" && (
              <Button
                size="sm"
                variant="ghost"
                onClick={() => replace(startingEntry(form, { ...slot, value: entry.value }))}
              >
                {t("edit")}
              </Button>
            )}
            <Button size="sm" variant="ghost" icon={Undo2} onClick={() => replace(undefined)}>
              {t("undo")}
            </Button>
          </div>
          {entry.kind === "guess" && (
            // A text that has been read folds into a box, so that the next one comes into view.
            <div tabIndex={isLongText(entry.value) ? 0 : undefined} className="max-h-32 overflow-y-auto pb-1">
              <SlotValue slot={slot.id} value={entry.value} />
            </div>
          )}
        </div>
      ) : (
        <>
          <div className="flex flex-wrap items-start gap-1.5">
            {entry?.kind === "pick" && slot.candidates ? (
              <>
                <div className="min-w-0 basis-full">
                  <Comparison
                    slot={slot.id}
                    rows={candidatesOf(form, slot)}
                    picking={{ picked: entry.value, onPick: (value) => set({ kind: "pick", value }) }}
                  />
                </div>
                <Button variant="ghost" onClick={() => replace(startingEntry(form, slot))}>
                  {t("records.typeAnother")}
                </Button>
              </>
            ) : (
              <div className={`min-w-0 grow ${hasParts ? "basis-full" : "basis-64"}`}>
                <AnswerInput slot={slot} label={label} entry={typed} onChange={set} />
              </div>
            )}
            {canOmit && (
              <Button variant="ghost" data-key="omit" onClick={() => replace({ kind: "omit" })}>
                {t("omit")} <Kbd hint chord="alt+o" className={SLOT_KEY} />
              </Button>
            )}
            {isChange && (
              <Button variant="ghost" onClick={() => replace(undefined)}>
                {t("cancelChange")}
              </Button>
            )}
          </div>
          {!shapeOf(form, slot.id).secret && <ReadsAs slot={slot.id} entry={typed} />}
        </>
      )}
      <AnswerFault place={slot.id} />
    </div>
  );
}

export function AnswerFault({ place }: { place: string }): ReactNode {
  const fault = use(Faults).get(place);
  if (fault === undefined) return null;
  return (
    <p role="alert" className="flex gap-1.5 text-xs wrap-anywhere text-bad">
      <CircleAlert aria-hidden className="mt-0.5 size-3.5 shrink-0" />
      {escapeInvisible(fault)}
    </p>
  );
}

/** An input hides a unit, a zone, and a pasted invisible or foreign letter. This shows them before they are sent. */
function ReadsAs({ slot, entry }: { slot: string; entry: Entry | undefined }): ReactNode {
  const t = useTranslations("form");
  const locale = useLocale();
  const reading = entry && readEntry(entry, locale);
  if (!entry || !reading || !("value" in reading)) return null;
  if (!isDeceptive(reading.value) && !["number", "date", "instant"].includes(entry.kind)) return null;
  return (
    <div className="text-xs">
      <span className="mr-1.5 text-muted">{t("readsAs")}</span>
      <SlotValue slot={slot} value={reading.value} />
    </div>
  );
}
