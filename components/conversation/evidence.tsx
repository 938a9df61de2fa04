"use client";

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { SafeText, VisibleText } from "@/components/ui/safe-text";
import type { Block } from "@/lib/contract/conversation";
import type { Json } from "@/lib/contract/json";
import type { MessageLocation } from "@/lib/contract/slot";
import { callOf, describingPointer, isAt, jsonOf, recordAround, sentenceAround, textAt } from "./excerpt";

const FRAME = "border-l-2 border-line-strong pl-2.5 text-xs text-muted";
/** Quiet until its slot is chosen, so that one highlight on the form answers the one in the conversation. */
const SOURCE_MARK = "px-0.5 font-medium not-in-data-chosen:bg-ink/8";

interface EvidenceProps {
  blocks: readonly Block[];
  location: MessageLocation;
  /** The place does not vouch for the value, so it must not look like one that does. */
  isNoSource?: boolean;
}

/** A place in the conversation: the quote in its sentence, or the field in its record. */
export function Evidence({ blocks, location, isNoSource }: EvidenceProps): ReactNode {
  const block = blocks.find((candidate) => isAt(candidate, location));
  if (!block) return null;
  const { pointer, start, end } = location;
  const origin = callOf(blocks, block);
  const json = jsonOf(block);
  const text = textAt(block, pointer);
  if (json !== undefined && pointer !== undefined && (start === undefined || text === undefined)) {
    const shown = describingPointer(json, pointer) ?? pointer;
    return <RecordEvidence root={json} pointer={shown} origin={origin} isNoSource={isNoSource} />;
  }
  if (text === undefined) return null;

  const { before, quote, after } = sentenceAround(text, start ?? 0, end ?? text.length);
  return (
    <blockquote className={clsx(FRAME, isNoSource && "border-dashed")}>
      {origin && <SafeText text={origin} className="block font-mono" />}
      <bdi className="wrap-anywhere text-soft">
        <VisibleText text={before} />
        <mark className={isNoSource ? "no-source" : SOURCE_MARK}>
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
  isNoSource?: boolean;
}

export function RecordEvidence({ root, pointer, origin, isNoSource }: RecordEvidenceProps): ReactNode {
  const t = useTranslations("conversation");
  const { path, fields, more } = recordAround(root, pointer);
  return (
    <div className={clsx(FRAME, isNoSource && "border-dashed")}>
      <SafeText text={[origin, ...path].filter(Boolean).join(" › ")} className="block font-mono" />
      <p className="flex flex-wrap gap-x-3">
        {fields.map(({ name, text, isHit }, index) => (
          <span key={index} className="min-w-0">
            <SafeText text={name} />{" "}
            {isHit ? (
              <mark className={isNoSource ? "no-source" : SOURCE_MARK}>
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
