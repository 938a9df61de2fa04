"use client";

import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useMe } from "@/components/session/session";
import { IconButton } from "@/components/ui/button";
import { SafeText } from "@/components/ui/safe-text";
import { useWording } from "@/components/wording/use-wording";
import type { Form } from "@/lib/contract/form";
import { actionOf, fieldOf } from "../case-context";
import { presetOf, SavePreset } from "./save-preset";

const MOST_OFFERED = 3;

/** Keeps "Save as a preset" within reach for the case that was just finished, while the next one is open. */
export function PresetOffer({ form, onClose }: { form: Form; onClose: () => void }): ReactNode {
  const t = useTranslations();
  const wording = useWording();
  const me = useMe();
  const { execution } = form;
  const answers = execution.slots.filter((slot) => slot.answeredBy === me.name && presetOf(execution, slot));
  if (answers.length === 0) return null;
  const title = t("form.preset.offer", { action: actionOf(form), user: execution.user ?? "" });
  return (
    <section
      aria-label={t("form.preset.last")}
      className="flex shrink-0 items-start gap-2 border-b bg-canvas py-1 pr-2 pl-4 text-xs sm:pl-6"
    >
      <div className="flex min-h-7 min-w-0 flex-1 flex-wrap items-center gap-x-4">
        <SafeText text={title} className="text-muted" />
        {answers.slice(0, MOST_OFFERED).map((slot) => (
          <div key={slot.id} className="flex items-center gap-1.5">
            <SafeText text={wording.slot(slot.id, fieldOf(form, slot.id))} className="font-medium" />
            <SavePreset form={form} slot={slot} />
          </div>
        ))}
      </div>
      <IconButton icon={X} label={t("ui.close")} onClick={onClose} />
    </section>
  );
}
