"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { FormDialog } from "@/components/ui/dialog";
import { setDraft, type Draft } from "./draft";
import { LineDiff } from "./line-diff";

/** A draft stands nowhere else, and the button that drops it is next to the one that saves it. */
export function DiscardDialog({ draft, onClose }: { draft: Draft; onClose: () => void }): ReactNode {
  const t = useTranslations("rules");
  return (
    <FormDialog
      wide
      danger
      title={t("discardTitle")}
      description={t("discardDetail")}
      action={t("discardAction")}
      mutation={{ isPending: false, error: null }}
      onSubmit={() => {
        setDraft(null);
        onClose();
      }}
      onClose={onClose}
    >
      <LineDiff before={draft.base.source} after={draft.source} label={t("difference")} />
    </FormDialog>
  );
}
