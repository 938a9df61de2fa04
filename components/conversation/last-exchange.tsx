"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Block } from "@/lib/contract/conversation";
import { BlockView } from "./block-view";

/** The user's last message, after the assistant's words that it answers: a yes says nothing without its question. */
export function LastExchange({ blocks }: { blocks: readonly Block[] }): ReactNode {
  const t = useTranslations("conversation");
  const last = blocks.findLastIndex(({ kind }) => kind === "user");
  const reply = blocks[last];
  const question = blocks.findLast(({ kind }, index) => kind === "assistant" && index < last);
  if (reply === undefined || question === undefined) return null;
  return (
    // Reversed, so that a long exchange starts scrolled to its end.
    <div
      role="group"
      aria-label={t("lastExchange")}
      tabIndex={0}
      className="flex max-h-72 flex-col-reverse overflow-y-auto rounded-md bg-canvas px-1.5 text-xs"
    >
      <ol>
        <BlockView block={question} call={null} span={undefined} />
        <BlockView block={reply} call={null} span={undefined} />
      </ol>
    </div>
  );
}
