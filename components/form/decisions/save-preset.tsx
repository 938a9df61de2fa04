"use client";

import { useMutation } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { useMe } from "@/components/session/session";
import { FormDialog } from "@/components/ui/dialog";
import { SafeText } from "@/components/ui/safe-text";
import { toast } from "@/components/ui/toast";
import { Value } from "@/components/values/value";
import { useWording } from "@/components/wording/use-wording";
import type { Execution } from "@/lib/contract/execution";
import type { Form } from "@/lib/contract/form";
import type { DirectPreset } from "@/lib/contract/preset";
import type { Slot } from "@/lib/contract/slot";
import { actionOf, fieldOf } from "../case-context";
import { readingOf } from "../slots/slot-value";

/** The preset that a person's answer would make. A record that was picked is about this call alone. */
export function presetOf({ tool, provider, user }: Execution, slot: Slot): DirectPreset | null {
  const { id, kind, value, answeredBy, source } = slot;
  const isAnswer = kind === "value" && answeredBy !== undefined && source === "user_answer";
  if (!isAnswer || value === undefined || slot.masked || user === null || provider === null) return null;
  return { tool: `${provider}/${tool}`, slot: id, value, user };
}

/** Keeps a person's answer for this user's next call, so that nobody is asked the same thing twice. */
export function SavePreset({ form, slot }: { form: Form; slot: Slot }): ReactNode {
  const t = useTranslations("form.preset");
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
  const preset = presetOf(form.execution, slot);
  if (preset === null || me.role === "auditor") return null;
  if (save.isSuccess) return <span className="text-good">{t("done")}</span>;

  return (
    <>
      <button type="button" className="link min-h-6" onClick={() => setAsking(true)}>
        {t("open")}
      </button>
      {isAsking && (
        <FormDialog
          title={t("open")}
          description={
            <SafeText text={t("description", { name, user: form.execution.user ?? "", action: actionOf(form) })} />
          }
          action={t("action")}
          mutation={save}
          onSubmit={() => save.mutate(preset)}
          onClose={() => setAsking(false)}
        >
          <div className="rounded-lg border bg-canvas px-3 py-2">
            <Value value={preset.value} {...readingOf(form, slot.id)} />
          </div>
        </FormDialog>
      )}
    </>
  );
}
