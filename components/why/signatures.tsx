"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Badge } from "@/components/ui/badge";
import { Section } from "@/components/ui/page";
import { SafeText } from "@/components/ui/safe-text";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import { isWholeCall } from "@/components/values/is-whole-call";
import { Value } from "@/components/values/value";
import { useSignerName } from "@/components/values/use-signer-name";
import type { Explanation } from "@/lib/contract/explanation";
import { valueAt } from "@/lib/contract/pointer";
import { usePhrases } from "./use-phrases";
import { useSlotName } from "./use-slot-name";

type Approval = Explanation["approvals"][number];

function Signed({ approval: { slot, kind, value } }: { approval: Approval }): ReactNode {
  if (kind === "omission") return null;
  // A confirmation is of the call's digest, which stands again under what ran.
  const digest = isWholeCall(slot) ? valueAt(value, "/digest") : undefined;
  if (typeof digest === "string") return <SafeText text={digest} className="font-mono text-xs text-muted" />;
  return <Value value={value} />;
}

export function Signatures({ approvals }: Pick<Explanation, "approvals">): ReactNode {
  const t = useTranslations("why.signatures");
  const history = useTranslations("history");
  const slotName = useSlotName();
  const nameOf = useSignerName();
  const { moment } = usePhrases();
  if (approvals.length === 0) return null;
  const head = (["who", "what", "when"] as const).map((column) => <Th key={column}>{t(column)}</Th>);
  return (
    <Section title={t("title")}>
      <Table label={t("title")} head={head}>
        {approvals.map((approval, position) => {
          const { by, groups, slot, kind, adoptedDraft, at, voidedAt } = approval;
          const name = slot.startsWith("/") ? slotName(slot) : `${slotName(slot)} (${slot})`;
          return (
            <Tr key={position} className="break-inside-avoid align-top">
              <Td className="min-w-44">
                <SafeText text={nameOf(by)} className="block font-medium" />
                {groups.length > 0 && (
                  <SafeText text={t("groups", { groups: groups.join(", ") })} className="block text-xs text-muted" />
                )}
              </Td>
              <Td className="min-w-56">
                <SafeText text={history(adoptedDraft ? "adopted" : kind, { name })} className="block" />
                <div className={voidedAt ? "line-through" : undefined}>
                  <Signed approval={approval} />
                </div>
                {voidedAt && <Badge tone="warn">{history("void", { at: moment(voidedAt) })}</Badge>}
              </Td>
              <Td className="whitespace-nowrap text-muted tabular-nums">{moment(at)}</Td>
            </Tr>
          );
        })}
      </Table>
    </Section>
  );
}
