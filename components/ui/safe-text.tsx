"use client";

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { codePointName, escapeInvisible, splitInvisible } from "./invisible";

/** Beyond this, the marks are plain text: an element for each of thousands would freeze the page. */
const MOST_PARTS = 500;

interface SafeTextProps {
  text: string;
  /** For a value, in which a blank at either end matters. */
  edges?: boolean;
  className?: string;
}

/**
 * Text from a user, a model or a tool: whole, wrapped, with invisible characters as marked escapes, and isolated so
 * that its direction cannot reorder what stands around it.
 */
export function SafeText({ text, edges, className }: SafeTextProps): ReactNode {
  return (
    <bdi className={clsx("wrap-anywhere whitespace-pre-wrap", className)}>
      <VisibleText text={text} edges={edges} />
    </bdi>
  );
}

/** One stretch of a longer text, whose caller isolates the whole. */
export function VisibleText({ text, edges }: Omit<SafeTextProps, "className">): ReactNode {
  const t = useTranslations("ui");
  const parts = splitInvisible(text, edges);
  if (parts.length > MOST_PARTS) return escapeInvisible(text);
  return parts.map((part, index) =>
    "text" in part ? (
      part.text
    ) : (
      <span
        key={index}
        dir="ltr"
        data-invisible
        title={t("invisible")}
        className="mx-px rounded-sm border border-bad bg-bad-wash px-0.5 font-mono text-[0.6875rem] font-normal whitespace-nowrap text-bad"
      >
        {codePointName(part.hidden)}
        {part.count > 1 && `×${part.count}`}
      </span>
    ),
  );
}
