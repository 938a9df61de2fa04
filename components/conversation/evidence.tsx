"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { SafeText, VisibleText } from "@/components/ui/safe-text";
import type { Block } from "@/lib/contract/conversation";
import type { Json } from "@/lib/contract/json";
import type { MessageLocation } from "@/lib/contract/slot";
import { isAt, jsonOf, recordAround, sentenceAround, textAt } from "./excerpt";

const FRAME = "border-l-2 border-line-strong pl-2.5 text-xs text-muted";

/** A place in the conversation: the quote in its sentence, or the field in its record. */
export function Evidence({ blocks, location }: { blocks: readonly Block[]; location: MessageLocation }): ReactNode {
  const block = blocks.find((candidate) => isAt(candidate, location));
  if (!block) return null;
  const { pointer, start, end } = location;
  const origin = block.kind === "result" || block.kind === "call" ? block.tool : null;
  const json = jsonOf(block);
  const text = textAt(block, pointer);
  if (json !== undefined && pointer !== undefined && (start === undefined || text === undefined)) {
    return <RecordEvidence root={json} pointer={pointer} origin={origin} />;
  }
  if (text === undefined) return null;

  const { before, quote, after } = sentenceAround(text, start ?? 0, end ?? text.length);
  return (
    <blockquote className={FRAME}>
      {origin && <SafeText text={origin} className="block font-mono" />}
      <bdi className="wrap-anywhere text-soft">
        <VisibleText text={before} />
        <mark>
          <VisibleText text={quote} />
        </mark>
        <VisibleText text={after} />
      </bdi>
    </blockquote>
  );
}

interface RecordEvidenceProps {
  root: Json;
  pointer: string;
  origin: string | null;
}

export function RecordEvidence({ root, pointer, origin }: RecordEvidenceProps): ReactNode {
  const t = useTranslations("conversation");
  const { path, fields, more } = recordAround(root, pointer);
  return (
    <div className={FRAME}>
      <SafeText text={[origin, ...path].filter(Boolean).join(" › ")} className="block font-mono" />
      <p className="flex flex-wrap gap-x-3">
        {fields.map(({ name, text, isHit }, index) => (
          <span key={index} className="min-w-0">
            <SafeText text={name} />{" "}
            {isHit ? (
              <mark>
                <SafeText text={text} />
              </mark>
            ) : (
              <SafeText text={text} className="text-ink" />
            )}
          </span>
        ))}
        {more > 0 && <span>{t("moreFields", { count: more })}</span>}
      </p>
    </div>
  );
}
