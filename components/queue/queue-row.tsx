"use client";

import { clsx } from "clsx";
import { Eye } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { TimeLeft } from "@/components/form/case-header";
import { escapeInvisible } from "@/components/ui/invisible";
import { SLOT_SIGNS } from "@/components/ui/status-badge";
import { RelativeTime } from "@/components/ui/time";
import { TONE_TEXT } from "@/components/ui/tone";
import { toolTitle } from "@/components/values/plain-name";
import { useWording } from "@/components/wording/use-wording";
import type { QueueItem } from "@/lib/contract/queue";
import type { Place } from "./use-place";

interface QueueRowProps {
  item: QueueItem;
  place: Place;
  isTicked: boolean;
  onTick: ((id: string) => void) | undefined;
}

function nameOf({ tool, title, agent, user }: QueueItem): string {
  return escapeInvisible(`${toolTitle(tool, title)} (${user ?? agent})`);
}

/** What is asked, by whom, what is open and why, and the time left. It holds no value, so it may be cut short. */
export function QueueRow({ item, place, isTicked, onTick }: QueueRowProps): ReactNode {
  const t = useTranslations("queue");
  const { id } = item;
  const isSelected = id === place.selected;
  return (
    <li className="relative">
      <a
        href={place.hrefOf(id)}
        aria-current={isSelected || undefined}
        onClick={(event) => {
          if (event.metaKey || event.ctrlKey || event.shiftKey) return;
          event.preventDefault();
          place.open(id);
        }}
        className={clsx(
          "flex scroll-my-12 flex-col rounded-lg border py-2 pr-2.5 -outline-offset-2",
          onTick ? "pl-8" : "pl-2.5",
          isSelected ? "border-line-strong bg-raised shadow-xs" : "border-transparent hover:bg-sunken",
        )}
      >
        <RowText item={item} />
      </a>
      {onTick && (
        <label className="absolute top-1.5 left-1 grid size-6 cursor-pointer place-items-center">
          <input
            type="checkbox"
            aria-label={t("tick", { name: nameOf(item) })}
            checked={isTicked}
            onChange={() => onTick(id)}
            className="peer size-6 cursor-pointer opacity-0"
          />
          <span
            aria-hidden
            className="pointer-events-none absolute grid size-3.5 place-items-center rounded border border-control text-[0.625rem] leading-none text-on-solid outline-accent peer-checked:border-transparent peer-checked:bg-accent-solid peer-focus-visible:outline-2"
          >
            {isTicked && "✓"}
          </span>
        </label>
      )}
    </li>
  );
}

/** Every decision shifts the list and so renews each item. Only a row that says something else is drawn again. */
const RowText = memo(
  function RowText({ item }: { item: QueueItem }): ReactNode {
    const t = useTranslations("queue");
    const { tool, title, action, agent, user, viewers } = item;
    const waitsSince = item.claimedAt ?? item.notBefore;
    return (
      <>
        {" "}
        <span className="flex items-baseline gap-2">
          <bdi className="min-w-0 flex-1 truncate font-medium">{escapeInvisible(toolTitle(tool, title))}</bdi>
          {viewers.length > 0 && (
            <Eye
              role="img"
              aria-label={t("viewers", { names: viewers.join(", ") })}
              className="size-3.5 shrink-0 self-center text-accent"
            />
          )}
          <span className="shrink-0 text-xs text-muted">
            {item.status === "pending"
              ? item.expiresAt && <TimeLeft until={item.expiresAt} />
              : waitsSince && <RelativeTime at={waitsSince} />}
          </span>
        </span>
        {typeof action === "string" && (
          <bdi className="truncate text-soft">“{escapeInvisible(action.slice(0, 200))}”</bdi>
        )}
        <span className="truncate text-xs text-muted">
          {escapeInvisible(user === null ? agent : `${agent} · ${user}`)}
        </span>
        <OpenSummary item={item} />
      </>
    );
  },
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

function OpenSummary({ item: { unknown, unconfirmed, reasons } }: { item: QueueItem }): ReactNode {
  const t = useTranslations("queue");
  const wording = useWording();
  if (unknown + unconfirmed === 0) return null;
  const { icon: Icon, tone } = SLOT_SIGNS[unknown > 0 ? "unknown" : "unconfirmed"];
  return (
    <span className="mt-0.5 flex items-center gap-1.5 text-xs text-muted">
      <span className={clsx("flex shrink-0 items-center gap-1 font-medium", TONE_TEXT[tone])}>
        <Icon aria-hidden className="size-3" />
        {t("open", { count: unknown + unconfirmed })}
      </span>
      <span className="truncate">{[...new Set(reasons.map(wording.brief))].join(" · ")}</span>
    </span>
  );
}
