"use client";

import { MessagesSquare } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/states";
import type { Block } from "@/lib/contract/conversation";
import type { MessageLocation } from "@/lib/contract/slot";
import { BlockView } from "./block-view";
import { callOf, isAt } from "./excerpt";

/** A conversation can hold ten thousand messages: only its end and the chosen place are drawn at first. */
const PAGE = 200;
const AROUND_CHOSEN = 10;

export type Place = MessageLocation & { isNoSource?: boolean };

interface ConversationPaneProps {
  blocks: readonly Block[];
  chosen: Place | undefined;
}

export function ConversationPane({ blocks, chosen }: ConversationPaneProps): ReactNode {
  const t = useTranslations("conversation");
  const pane = useRef<HTMLDivElement>(null);
  const [shownFrom, setShownFrom] = useState(Math.max(0, blocks.length - PAGE));
  const chosenIndex = chosen ? blocks.findIndex((block) => isAt(block, chosen)) : -1;

  // On a narrow screen the pane is hidden until asked for, and can only be scrolled once it has a size.
  useEffect(() => {
    const element = pane.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      if (element.clientHeight === 0) return;
      scrollToChosen(element);
      observer.disconnect();
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [chosen, blocks.length]);

  if (blocks.length === 0) return <EmptyState icon={MessagesSquare} title={t("none")} description={t("noneDetail")} />;
  const isShown = (index: number): boolean =>
    index >= shownFrom || (chosenIndex >= 0 && Math.abs(index - chosenIndex) <= AROUND_CHOSEN);
  return (
    <div
      ref={pane}
      role="region"
      aria-label={t("title")}
      tabIndex={0}
      className="relative min-h-0 flex-1 overflow-y-auto p-3 -outline-offset-2"
    >
      <ol data-no-source={chosen?.isNoSource} className="flex flex-col">
        {blocks.map((block, index) => {
          if (isShown(index))
            return (
              <BlockView
                key={index}
                block={block}
                call={callOf(blocks, block)}
                span={index === chosenIndex ? chosen : undefined}
              />
            );
          return (
            isShown(index + 1) && (
              <li key={index} className="my-2 text-center">
                <Button size="sm" onClick={() => setShownFrom(Math.max(0, shownFrom - PAGE))}>
                  {t("earlier")}
                </Button>
              </li>
            )
          );
        })}
      </ol>
    </div>
  );
}

/** Without a chosen place, the newest message. `scrollIntoView` would also move where the Tab key goes next. */
function scrollToChosen(pane: HTMLElement): void {
  const mark = pane.querySelector("[data-place]");
  const offset = mark ? mark.getBoundingClientRect().top - pane.getBoundingClientRect().top : pane.scrollHeight;
  pane.scrollBy({ top: offset - pane.clientHeight / 3 });
}
