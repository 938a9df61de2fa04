"use client";

import { memo, useMemo, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { SafeText } from "@/components/ui/safe-text";
import { useWording } from "@/components/wording/use-wording";
import { isOpen, type Slot } from "@/lib/contract/slot";
import { ListEditor } from "./answers/list-editor";
import { useCase } from "./case-context";
import { ArgumentRows, hasRows } from "./slots/argument-rows";
import { argumentTree } from "./slots/argument-tree";
import { listsOf } from "./slots/lists";
import { OpenSlots } from "./slots/open-slots";
import { OmittedRow, RemovedRow, SlotRow } from "./slots/slot-row";
import { WhyHere } from "./why-here";

/** What forbids the call first, or the user's stop; the whole call last, because it covers all above it. */
const ORDER: Record<Slot["kind"], number> = { value: 1, intent: 2, condition: 3, notice: 4, confirmation: 5 };
const rankOf = (slot: Slot): number => (slot.state === "unmet" || slot.id === "intent:stop" ? 0 : ORDER[slot.kind]);

/**
 * The slots that lead the form. One that has been open stays there with its tick, so nothing moves up under the
 * pointer when it is decided.
 */
function useLifted(slots: readonly Slot[]): ReadonlySet<string> {
  const needed = slots.filter((slot) => isOpen(slot) || slot.state === "unmet").map((slot) => slot.id);
  const [lifted, setLifted] = useState(new Set(needed));
  if (needed.some((id) => !lifted.has(id))) setLifted(new Set([...lifted, ...needed]));
  return lifted;
}

/** Why this is here, then the open slots, then the rest. */
export const FormBody = memo(function FormBody(): ReactNode {
  const t = useTranslations("form");
  const wording = useWording();
  const { form, isEditable } = useCase();
  const { execution, omitted, removedRows, tool } = form;
  const lifted = useLifted(execution.slots);
  const tree = useMemo(() => argumentTree(execution), [execution]);
  const leading = execution.slots.filter((slot) => lifted.has(slot.id)).sort((a, b) => rankOf(a) - rankOf(b));
  const removed = Object.entries(form.removed);
  const lists = isEditable ? [...listsOf(form)] : [];
  const checks = execution.slots.filter((slot) => slot.kind !== "value" && !lifted.has(slot.id));

  return (
    <>
      {execution.status === "pending" && !execution.damaged && <WhyHere lifted={leading} />}
      {execution.warnings.map((warning) => (
        <p key={warning.code} className="text-warn">
          <SafeText text={wording.warning(warning)} />
        </p>
      ))}
      {leading.length > 0 && (
        <section className="flex flex-col gap-2">
          <h2 className="sr-only">{t("openSlots")}</h2>
          <OpenSlots slots={leading} />
        </section>
      )}
      {(hasRows(tree, lifted) || omitted.length + removed.length > 0) && (
        <Rows title={t(leading.some((slot) => slot.kind === "value") ? "otherValues" : "values")}>
          <ArgumentRows node={tree} lifted={lifted} />
          {omitted.map(({ slot, by }) => (
            <OmittedRow key={slot} pointer={slot} by={by} />
          ))}
          {removed.map(([pointer, value]) => (
            <RemovedRow key={pointer} pointer={pointer} value={value} />
          ))}
        </Rows>
      )}
      {lists.length + removedRows.length > 0 && (
        <Rows title={t("rows.title")}>
          {lists.map(([list, rows]) => (
            <ListEditor key={list} list={list} rows={rows} />
          ))}
          {removedRows.map(({ list, row, by }, index) => (
            <RemovedRow key={index} pointer={list} value={row} by={by} />
          ))}
        </Rows>
      )}
      {checks.length > 0 && (
        <Rows title={t("checks")}>
          {checks.map((slot) => (
            <SlotRow key={slot.id} slot={slot} />
          ))}
        </Rows>
      )}
      {tool?.description && (
        <section className="text-xs text-muted">
          <h2 className="font-medium">{t("aboutTool")}</h2>
          <SafeText text={tool.description} />
        </section>
      )}
    </>
  );
});

function Rows({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="mt-1">
      <h2 className="mb-1.5 text-xs font-medium text-muted">{title}</h2>
      <div className="overflow-clip rounded-lg border">{children}</div>
    </section>
  );
}
