"use client";

import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import { memo, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { escapeInvisible } from "@/components/ui/invisible";
import type { Block } from "@/lib/contract/conversation";
import type { MessageLocation } from "@/lib/contract/slot";
import { jsonOf, textAt } from "./excerpt";
import { JsonTree, MarkedText } from "./json-tree";
import { Markdown } from "./markdown";

interface BlockViewProps {
  block: Block;
  /** The call that it is, or answers. */
  call: string | null;
  /** The chosen place, if it is in this block. */
  span: MessageLocation | undefined;
}

export const BlockView = memo(function BlockView({ block, call, span }: BlockViewProps): ReactNode {
  const t = useTranslations("conversation.kinds");
  if (block.kind !== "user" && block.kind !== "assistant") return <FoldedBlock block={block} call={call} span={span} />;
  // The user's words are a source and the assistant's are not, so the two never look alike.
  return (
    <li className={clsx("my-1.5 px-3", block.kind === "user" ? "rounded-lg border bg-surface py-2" : "text-soft")}>
      <p className={clsx("text-xs font-medium", block.kind === "user" ? "text-accent" : "text-muted")}>
        {t(block.kind)}
      </p>
      <Markdown text={block.text.trimEnd()} span={span} />
    </li>
  );
});

function FoldedBlock({ block, call, span }: BlockViewProps): ReactNode {
  const t = useTranslations("conversation.kinds");
  const [toggled, setToggled] = useState<{ open: boolean; span: typeof span }>();
  const isOpen = toggled && (span === undefined || toggled.span === span) ? toggled.open : span !== undefined;
  const isError = block.kind === "result" && block.error;
  const name = block.kind === "other" ? block.label : call;
  const json = jsonOf(block);
  const showsTree = json !== undefined && (block.kind === "call" || span === undefined || span.pointer !== undefined);
  return (
    <li className="text-xs">
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => setToggled({ open: !isOpen, span })}
        className="flex min-h-6 w-full cursor-pointer items-center gap-1.5 rounded-md px-2 text-left text-muted hover:bg-sunken"
      >
        <ChevronRight aria-hidden className={clsx("size-3 shrink-0", isOpen && "rotate-90")} />
        <span className={clsx("shrink-0", isError && "text-bad")}>{t(isError ? "error" : block.kind)}</span>
        {name && <span className="truncate font-mono text-soft">{escapeInvisible(name)}</span>}
      </button>
      {isOpen && (
        <div className="mt-1 mb-2 rounded-lg border bg-surface px-3 py-2 font-mono">
          {showsTree ? (
            <JsonTree value={json} span={span} />
          ) : (
            <MarkedText text={textAt(block, undefined) ?? ""} span={span} />
          )}
        </div>
      )}
    </li>
  );
}
