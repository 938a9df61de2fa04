"use client";

import { useEffect, useRef, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import type { QueueItem } from "@/lib/contract/queue";
import { LoadExamples } from "./load-examples";
import { QueueRow } from "./queue-row";
import type { Place } from "./use-place";

const LOAD_AHEAD = 5;

interface QueueRowsProps {
  items: readonly QueueItem[];
  place: Place;
  ticks: readonly string[];
  onTick: ((id: string) => void) | undefined;
  onLoadMore: (() => void) | undefined;
}

export function QueueRows({ items, place, ticks, onTick, onLoadMore }: QueueRowsProps): ReactNode {
  const t = useTranslations();
  const list = useRef<HTMLDivElement>(null);
  const { selected, view } = place;
  useEffect(() => {
    list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [selected]);

  const nearEnd = items.slice(-LOAD_AHEAD).some((item) => item.id === selected) ? items.at(-1)?.id : undefined;
  const loaded = useRef<string>(undefined);
  useEffect(() => {
    if (nearEnd !== undefined && nearEnd !== loaded.current) onLoadMore?.();
    loaded.current = nearEnd;
  }, [nearEnd, onLoadMore]);

  return (
    <div ref={list} className="relative min-h-0 flex-1 overflow-y-auto p-1.5">
      <div className="md:hidden">{selected === null && <LoadExamples />}</div>
      {items.length === 0 && <p className="px-4 py-8 text-center text-muted">{t(`queue.empty.${view}`)}</p>}
      <ul className="flex flex-col gap-px">
        {items.map((item) => (
          <QueueRow key={item.id} item={item} place={place} isTicked={ticks.includes(item.id)} onTick={onTick} />
        ))}
      </ul>
      {onLoadMore && (
        <Button variant="ghost" className="mt-1 w-full" onClick={onLoadMore}>
          {t("ui.loadMore")}
        </Button>
      )}
    </div>
  );
}
