"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox } from "@/components/ui/field";
import { Kbd } from "@/components/ui/kbd";
import { letterKeys } from "@/components/ui/shortcuts";

const KEYS = [
  ["cases", "j", "k"],
  ["views", "1 – 6"],
  ["slots", "n", "p"],
  ["onward", "Enter"],
  ["leave", "Esc"],
  ["sentence", "1 – 9"],
  ["guess", "alt+g"],
  ["omit", "alt+o"],
  ["compare", "m"],
  ["change", "e"],
  ["decide", "mod+Enter"],
  ["reject", "r"],
  ["tick", "x"],
  ["panes", "c", "h"],
] as const;

export function ShortcutSheet({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("queue.keys");
  return (
    <Dialog title={t("title")} description={t("detail")} onClose={onClose}>
      <dl className="divide-y border-y">
        {KEYS.map(([name, ...chords]) => (
          <div key={name} className="flex items-center justify-between gap-4 py-1.5">
            <dt>{t(name)}</dt>
            <dd className="flex gap-1 text-soft">
              {chords.map((chord) => (
                <Kbd key={chord} chord={chord} />
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <Checkbox
        className="mt-3"
        label={t("letters")}
        defaultChecked={letterKeys.areOn()}
        onChange={(event) => letterKeys.set(event.target.checked)}
      />
    </Dialog>
  );
}
