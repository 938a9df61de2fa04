"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { FormDialog } from "@/components/ui/dialog";
import { toast } from "@/components/ui/toast";
import { loosens } from "@/lib/contract/catalogue";
import { ToolDifference } from "./changes";
import { Loosened } from "./loosened";
import { useDecide, type Decision } from "./queries";

export function DecisionDialog({ decision, onClose }: { decision: Decision; onClose: () => void }): ReactNode {
  const t = useTranslations("catalogue.decision");
  const decide = useDecide();
  const { verb, proposals } = decision;
  const count = proposals.length;
  const only = count === 1 ? proposals[0] : undefined;
  const isAccepting = verb === "accept";

  function onSuccess(): void {
    toast(t(`${verb}.done`, { count }));
    onClose();
  }

  return (
    <FormDialog
      wide={isAccepting}
      title={t(`${verb}.title`, {
        count,
        name: only?.name ?? "",
        provider: proposals[0]?.provider ?? "",
      })}
      description={t(`${verb}.detail`)}
      action={t(`${verb}.action`, { count })}
      danger={isAccepting && proposals.some(({ inForce, changes }) => inForce && changes.some(loosens))}
      mutation={decide}
      onSubmit={() => decide.mutate(decision, { onSuccess })}
      onClose={onClose}
    >
      {isAccepting && !only && (
        <Loosened
          added={proposals.filter(({ inForce }) => !inForce)}
          changed={proposals.filter(({ inForce }) => inForce)}
        />
      )}
      {isAccepting && proposals.map((each) => <ToolDifference key={each.id} tool={each} isOnly={each === only} />)}
    </FormDialog>
  );
}
