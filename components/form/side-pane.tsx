"use client";

import { clsx } from "clsx";
import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { ConversationPane, type Place } from "@/components/conversation/conversation-pane";
import { HistoryPane } from "@/components/history/history-pane";
import { IconButton } from "@/components/ui/button";
import { SafeText } from "@/components/ui/safe-text";

import { useCase } from "./case-context";

const PANES = ["form", "conversation", "history", "json"] as const;

/** On a wide screen the form is always there, and "form" leaves the conversation beside it. */
export type Pane = (typeof PANES)[number];

interface PaneTabsProps {
  pane: Pane;
  /** Beside the form, or over it on a narrow screen. */
  place: "beside" | "over";
  onPick: (pane: Pane) => void;
  onBack?: () => void;
}

export function PaneTabs({ pane, place, onPick, onBack }: PaneTabsProps): ReactNode {
  const t = useTranslations("form");
  const isBeside = place === "beside";
  const current = isBeside && pane === "form" ? "conversation" : pane;
  return (
    <div
      className={clsx(
        "flex h-10 shrink-0 items-center gap-0.5 overflow-x-auto border-b px-2",
        isBeside ? "max-xl:hidden" : "xl:hidden",
      )}
    >
      {onBack && <IconButton icon={ArrowLeft} label={t("back")} className="md:hidden" onClick={onBack} />}
      {PANES.slice(isBeside ? 1 : 0).map((each) => (
        <button
          key={each}
          type="button"
          aria-pressed={each === current}
          onClick={() => onPick(each)}
          className="h-7 shrink-0 cursor-pointer rounded-md px-2.5 font-medium text-muted hover:text-ink aria-pressed:bg-ink/7 aria-pressed:text-ink"
        >
          {t(`panes.${each}`)}
        </button>
      ))}
    </div>
  );
}

export function SidePane({ pane, place }: { pane: Pane; place: Place | undefined }): ReactNode {
  const t = useTranslations("form");
  const { form } = useCase();
  const { execution } = form;
  if (pane === "history") return <HistoryPane form={form} />;
  if (pane !== "json") return <ConversationPane blocks={form.blocks} chosen={place} />;
  return (
    <div
      role="region"
      aria-label={t("panes.json")}
      tabIndex={0}
      className="flex flex-col gap-3 overflow-y-auto p-4 text-xs -outline-offset-2"
    >
      <p className="text-muted">{t("jsonNote")}</p>
      <SafeText
        text={JSON.stringify(execution.arguments, null, 2)}
        className="rounded-lg border bg-surface p-3 font-mono [direction:ltr]"
      />
      <p className="font-mono wrap-anywhere text-muted">{execution.digest}</p>
    </div>
  );
}
