"use client";

import { useMutation } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { useMe } from "@/components/session/session";
import { FormDialog } from "@/components/ui/dialog";
import { SafeText } from "@/components/ui/safe-text";
import { toast } from "@/components/ui/toast";
import { useWording } from "@/components/wording/use-wording";
import type { DirectPreset } from "@/lib/contract/preset";
import type { Slot } from "@/lib/contract/slot";
import { actionOf, fieldOf, useCase } from "../case-context";
import { SlotValue } from "../slots/slot-value";

/** Keeps a person's answer for this user's next call, so that nobody is asked the same thing twice. */
export function SavePreset({ slot }: { slot: Slot }): ReactNode {
  const t = useTranslations("form.preset");
  const { form } = useCase();
  const { tool, provider, user } = form.execution;
  const name = useWording().slot(slot.id, fieldOf(form, slot.id));
  const me = useMe();
  const [isAsking, setAsking] = useState(false);
  const save = useMutation({
    mutationFn: (preset: DirectPreset) => api("/presets", { body: preset }),
    onSuccess() {
      setAsking(false);
      toast(t("saved"));
    },
  });
  const { value } = slot;
  const isOffered = slot.kind === "value" && slot.answeredBy !== undefined && me.role !== "auditor" && !save.isSuccess;
  if (!isOffered || value === undefined || user === null || provider === null) return null;

  return (
    <>
      <button type="button" className="link min-h-6" onClick={() => setAsking(true)}>
        {t("open")}
      </button>
      {isAsking && (
        <FormDialog
          title={t("open")}
          description={<SafeText text={t("description", { name, user, action: actionOf(form) })} />}
          action={t("action")}
          mutation={save}
          onSubmit={() => save.mutate({ tool: `${provider}/${tool}`, slot: slot.id, value, user })}
          onClose={() => setAsking(false)}
        >
          <div className="rounded-lg border bg-canvas px-3 py-2">
            <SlotValue slot={slot.id} value={value} />
          </div>
        </FormDialog>
      )}
    </>
  );
}
