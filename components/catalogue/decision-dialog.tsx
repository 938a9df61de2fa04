"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { FormDialog } from "@/components/ui/dialog";
import { SafeText } from "@/components/ui/safe-text";
import { toast } from "@/components/ui/toast";
import { loosens, type Proposal } from "@/lib/contract/catalogue";
import { ChangeList, Definition } from "./changes";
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
      {isAccepting && proposals.map((each) => <Proposed key={each.id} proposal={each} isOnly={each === only} />)}
    </FormDialog>
  );
}

/**
 * A raised limit or a wider choice is no change to the checklist, so a tool in force always shows its difference.
 * Of many, only the new ones are folded.
 */
function Proposed({ proposal, isOnly }: { proposal: Proposal; isOnly: boolean }): ReactNode {
  const { name, inForce, definition, changes } = proposal;
  return (
    <details open={isOnly || inForce !== null}>
      <summary className="cursor-pointer py-0.5 font-mono font-medium">
        <SafeText text={name} />
      </summary>
      <div className="mt-1.5 flex flex-col gap-2">
        <ChangeList changes={changes} />
        <Definition before={inForce} after={definition} />
      </div>
    </details>
  );
}
