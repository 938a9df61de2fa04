"use client";

import { Check, Copy } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "./button";

/** A secret or a command, in full, with a button that copies it. */
export function CopyBlock({ text, label }: { text: string; label: string }): ReactNode {
  const t = useTranslations("ui");
  const code = useRef<HTMLElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      // Plain HTTP has no clipboard. Selected text is one key away from copied.
      if (code.current) getSelection()?.selectAllChildren(code.current);
    }
  }

  return (
    <div role="group" aria-label={label} className="flex items-start gap-2 rounded-lg border bg-canvas p-2 pl-3">
      <code ref={code} className="min-w-0 flex-1 py-1 text-left font-mono text-xs wrap-anywhere whitespace-pre-wrap">
        {text}
      </code>
      <Button size="sm" icon={copied === text ? Check : Copy} onClick={() => void copy()}>
        {t(copied === text ? "copied" : "copy")}
      </Button>
    </div>
  );
}
