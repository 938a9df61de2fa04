"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Badge } from "@/components/ui/badge";
import { Section } from "@/components/ui/page";
import { SafeText } from "@/components/ui/safe-text";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import { Value } from "@/components/values/value";
import type { Explanation } from "@/lib/contract/explanation";
import { sameJson } from "@/lib/contract/json";
import { leavesOf } from "@/lib/contract/pointer";
import { useSlotName } from "./use-slot-name";

/** What the model wanted to run, where that is not the call that stands above it. */
export function Drafted({ explanation: { draft, execution } }: { explanation: Explanation }): ReactNode {
  const t = useTranslations("why");
  const slotName = useSlotName();
  if (Object.keys(draft).length === 0 || sameJson(draft, execution.arguments)) return null;
  const head = (["slot", "value"] as const).map((column) => <Th key={column}>{t(`ran.${column}`)}</Th>);
  return (
    <Section
      title={t("drafted.title")}
      description={t("drafted.description")}
      actions={<Badge tone="warn">{t("drafted.unverified")}</Badge>}
    >
      <Table label={t("drafted.title")} head={head}>
        {leavesOf(draft).map(({ pointer, value }) => (
          <Tr key={pointer} className="align-top">
            <Td className="w-1/4 min-w-28 text-soft">
              <SafeText text={slotName(pointer)} />
            </Td>
            <Td className="text-warn italic">
              <Value value={value} />
            </Td>
          </Tr>
        ))}
      </Table>
    </Section>
  );
}
