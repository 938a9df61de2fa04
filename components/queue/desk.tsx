"use client";

import { useQueryClient } from "@tanstack/react-query";
import { clsx } from "clsx";
import { Keyboard } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { CaseView } from "@/components/form/case-view";
import { PresetOffer } from "@/components/form/decisions/preset-offer";
import { formQuery } from "@/components/form/queries";
import { press } from "@/components/form/slots/slot-focus";
import { useMe } from "@/components/session/session";
import { Button } from "@/components/ui/button";
import { Kbd } from "@/components/ui/kbd";
import { useShortcuts } from "@/components/ui/shortcuts";
import { QueryState } from "@/components/ui/states";
import type { Form } from "@/lib/contract/form";
import { BulkReject } from "./bulk-reject";
import { neighboursOf } from "./neighbours";
import { useQueue } from "./queries";
import { QueueRows } from "./queue-rows";
import { ShortcutSheet } from "./shortcut-sheet";
import { StartPane } from "./start-pane";
import { caseIn, usePlace } from "./use-place";
import { VIEWS, ViewList } from "./view-list";

/** The queue and the open case, side by side. A phone shows one of them at a time. */
export function Desk(): ReactNode {
  const t = useTranslations("queue");
  const client = useQueryClient();
  const place = usePlace();
  const { view, selected, open } = place;
  const queue = useQueue(view);
  const items = queue.data?.items ?? [];
  const [ticks, setTicks] = useState<readonly string[]>([]);
  const [showsKeys, setShowsKeys] = useState(false);
  const [finished, setFinished] = useState<Form>();
  const canTick = useMe().role !== "auditor" && view !== "unfinished";
  const ticked = canTick ? items.filter((item) => ticks.includes(item.id)) : [];
  // The key is about what the person is looking at: the selection only if that case is part of it.
  const rejectsTicked = selected === null || ticked.some(({ id }) => id === selected);
  const toggle = (id: string): void =>
    setTicks((all) => (all.includes(id) ? all.filter((each) => each !== id) : [...all, id]));

  // The address is read at the press, because a quick second press can come before the next render.
  function around(id = caseIn(location.pathname)): ReturnType<typeof neighboursOf> {
    const form = id === null ? undefined : client.getQueryData<Form>(formQuery(id).queryKey);
    return neighboursOf(items, id, form?.execution.createdAt);
  }
  const openIfAny = (id: string | undefined): void => (id === undefined ? undefined : open(id));

  function moveOn(form: Form): void {
    const done = form.execution.id;
    if (caseIn(location.pathname) !== done) return;
    setFinished(form);
    openIfAny(around().next ?? items.find((item) => item.id !== done)?.id);
  }

  const { next } = around(selected);
  useEffect(() => {
    if (next !== undefined) void client.prefetchQuery(formQuery(next));
  }, [client, next]);

  useShortcuts(
    {
      j: () => openIfAny(around().next),
      k: () => openIfAny(around().previous),
      x: () => selected !== null && toggle(selected),
      r: () => press(rejectsTicked ? "reject-ticked" : "reject", document),
      "?": () => setShowsKeys(true),
      ...Object.fromEntries(VIEWS.map((each, index) => [index + 1, () => place.showView(each)])),
    },
    ["j", "k"],
  );

  return (
    <div className="flex min-h-0 flex-1">
      <section
        aria-label={t("title")}
        className={clsx(
          "flex min-w-0 flex-col bg-canvas max-md:flex-1 md:w-72 md:border-r 2xl:w-80",
          selected !== null && "max-md:hidden",
        )}
      >
        <ViewList current={view} counts={queue.data?.counts} onPick={place.showView} />
        <QueryState query={queue}>
          {() => (
            <QueueRows
              items={items}
              place={place}
              ticks={ticks}
              onTick={canTick ? toggle : undefined}
              onLoadMore={queue.loadMore}
            />
          )}
        </QueryState>
        <BulkReject ticked={ticked} hasKey={rejectsTicked} onClear={() => setTicks([])} />
        <div className="shrink-0 border-t p-1.5 max-md:hidden">
          <Button size="sm" variant="ghost" icon={Keyboard} onClick={() => setShowsKeys(true)}>
            {t("keys.title")} <Kbd hint chord="?" />
          </Button>
        </div>
      </section>
      <div className={clsx("flex min-w-0 flex-1 flex-col", selected === null && "max-md:hidden")}>
        {finished && finished.execution.id !== selected && (
          <PresetOffer key={`after ${finished.execution.id}`} form={finished} onClose={() => setFinished(undefined)} />
        )}
        {selected === null ? (
          <StartPane view={view} count={queue.data?.counts[view]} onStart={() => openIfAny(items[0]?.id)} />
        ) : (
          <CaseView key={selected} id={selected} onDone={moveOn} onBack={() => open(null)} />
        )}
      </div>
      {showsKeys && <ShortcutSheet onClose={() => setShowsKeys(false)} />}
    </div>
  );
}
