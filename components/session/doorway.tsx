"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { LANGUAGES } from "@/components/i18n/language";
import { usePreferences } from "@/components/shell/preferences-provider";
import { DocumentTitle } from "@/components/ui/document-title";
import { Logo } from "@/components/ui/logo";

interface DoorwayProps {
  title: string;
  description?: ReactNode;
  children?: ReactNode;
}

/** The frame of a screen that needs no session. */
export function Doorway({ title, description, children }: DoorwayProps): ReactNode {
  const t = useTranslations("shell");
  const { language, choose } = usePreferences();
  return (
    <main className="flex min-h-0 flex-1 flex-col items-center gap-6 overflow-y-auto bg-canvas px-4 pt-[12dvh] pb-8">
      <DocumentTitle title={title} />
      <Logo />
      <div className="flex w-full max-w-sm flex-col gap-5 rounded-xl border bg-surface p-6">
        <div>
          <h1 className="text-lg font-semibold tracking-tight">{title}</h1>
          {description && <p className="mt-1 wrap-anywhere text-muted">{description}</p>}
        </div>
        {children}
      </div>
      <div role="group" aria-label={t("language")} className="flex gap-1">
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <button
            key={code}
            type="button"
            lang={code}
            aria-pressed={code === language}
            onClick={() => choose("language", code)}
            className="h-7 cursor-pointer rounded-md px-2 text-xs text-muted aria-pressed:font-semibold aria-pressed:text-ink"
          >
            {name}
          </button>
        ))}
      </div>
    </main>
  );
}
