"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Section } from "@/components/ui/page";
import { SafeText } from "@/components/ui/safe-text";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import { Value } from "@/components/values/value";
import type { Execution } from "@/lib/contract/execution";
import type { Json } from "@/lib/contract/json";
import { leavesOf } from "@/lib/contract/pointer";
import type { Slot } from "@/lib/contract/slot";
import { Fact, Facts } from "./facts";
import { useSlotName } from "./use-slot-name";

/** Every slot with a value of its own, and every argument that needed no slot, as in a read. */
function rowsOf({ slots, arguments: args }: Execution): { id: string; value?: Json; slot?: Slot }[] {
  const own = slots.filter(({ id, kind }) => kind !== "confirmation" && id !== "intent:tool");
  const unslotted = leavesOf(args).filter(({ pointer }) => !own.some(({ id }) => `${pointer}/`.startsWith(`${id}/`)));
  return [
    ...own.map((slot) => ({ id: slot.id, value: slot.value, slot })),
    ...unslotted.map(({ pointer, value }) => ({ id: pointer, value })),
  ];
}

function useOrigin(): (slot: Slot | undefined) => string {
  const t = useTranslations("why.origin");
  const states = useTranslations("ui.slotState");
  return (slot) => {
    if (slot === undefined) return t("unchecked");
    const { state, source, location, reasons, approval } = slot;
    const rule = reasons.find(({ code }) => code === "waived_by_rule")?.rule;
    if (state === "waived") return rule === undefined ? t("empty") : t("waived", { rule });
    if (state === "unknown" || state === "unmet") return states(state);
    if (location === undefined) return t(approval ? "approval" : "checked");
    if ("answer" in location) return t("answer", { by: location.answer });
    if ("execution" in location) return t("execution", { id: location.execution });
    if ("submission" in location) return t("zone");
    if (!("message" in location)) return t("preset" in location ? "preset" : "state" in location ? "state" : "default");
    const place = { message: location.message + 1, quote: location.quote ?? "" };
    if (slot.kind === "notice") return t("told", place);
    if (source === "observed") return t("observed", place);
    return t(location.quote === undefined ? "user" : "quote", place);
  };
}

export function WhatRan({ execution }: { execution: Execution }): ReactNode {
  const t = useTranslations("why.ran");
  const slotName = useSlotName();
  const originOf = useOrigin();
  const { claimedAt, digest, outcome } = execution;
  const rows = rowsOf(execution);
  const title = t(claimedAt === null ? "notRun" : "title");
  const head = (["slot", "value", "origin"] as const).map((column) => <Th key={column}>{t(column)}</Th>);
  return (
    <Section title={title}>
      {rows.length === 0 ? (
        <p>{t("noArguments")}</p>
      ) : (
        <Table label={title} head={head}>
          {rows.map(({ id, value, slot }) => (
            <Tr key={id} className="align-top">
              <Td className="w-1/4 min-w-28 text-soft">
                <SafeText text={slot?.kind === "condition" ? (slot.text ?? id) : slotName(id)} />
              </Td>
              <Td className="min-w-36">{value === undefined ? "–" : <Value value={value} />}</Td>
              <Td className="w-2/5 min-w-44 text-soft">
                <SafeText text={originOf(slot)} />
              </Td>
            </Tr>
          ))}
        </Table>
      )}
      <Facts>
        <Fact label={t("digest")}>
          <SafeText text={digest} className="font-mono text-xs" />
        </Fact>
        {outcome?.result !== undefined && (
          <Fact label={t("result")}>
            <Value value={outcome.result} />
          </Fact>
        )}
      </Facts>
    </Section>
  );
}
