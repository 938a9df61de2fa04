"use client";

import {
  CalendarClock,
  CircleAlert,
  Inbox,
  Layers,
  MessageCircleQuestionMark,
  Users,
  type LucideIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Queue, QueueView } from "@/lib/contract/queue";

const ICONS: Record<QueueView, LucideIcon> = {
  mine: Inbox,
  user: MessageCircleQuestionMark,
  approver: Users,
  scheduled: CalendarClock,
  unfinished: CircleAlert,
  all: Layers,
};

/** In the order of the list, and of the digit keys. */
export const VIEWS = Object.keys(ICONS) as QueueView[];

interface ViewListProps {
  current: QueueView;
  counts: Queue["counts"] | undefined;
  onPick: (view: QueueView) => void;
}

/** Every count is always in sight, so nothing waits unseen in another view. */
export function ViewList({ current, counts, onPick }: ViewListProps): ReactNode {
  const t = useTranslations("queue");
  return (
    <nav aria-label={t("viewsLabel")} className="flex shrink-0 flex-col border-b p-1.5">
      {VIEWS.map((view) => {
        const Icon = ICONS[view];
        const count = counts?.[view];
        return (
          <button
            key={view}
            type="button"
            aria-current={view === current || undefined}
            onClick={() => onPick(view)}
            className="flex h-7 cursor-pointer items-center gap-2 rounded-md px-2.5 text-soft hover:text-ink aria-[current]:bg-ink/7 aria-[current]:font-medium aria-[current]:text-ink max-md:h-8"
          >
            <Icon aria-hidden className="size-3.5 shrink-0 text-muted" />
            <span className="flex-1 truncate text-left">{t(`views.${view}`)}</span>{" "}
            <span className={`text-xs tabular-nums ${count ? "" : "text-muted"}`}>{count}</span>
          </button>
        );
      })}
    </nav>
  );
}
