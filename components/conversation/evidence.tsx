"use client";

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { RecordView } from "@/components/records/record-view";
import { SafeText, VisibleText } from "@/components/ui/safe-text";
import type { Block } from "@/lib/contract/conversation";
import type { Json } from "@/lib/contract/json";
import type { MessageLocation } from "@/lib/contract/slot";
import { callOf, isAt, jsonOf, sentenceAround, textAt } from "./excerpt";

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
    return <RecordEvidence root={json} pointer={pointer} origin={origin} isNoSource={isNoSource} />;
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

export function RecordEvidence({ isNoSource, ...record }: RecordEvidenceProps): ReactNode {
  return (
    <div className={clsx(FRAME, isNoSource && "border-dashed")}>
      <RecordView {...record} mark={isNoSource ? "no-source" : SOURCE_MARK} />
    </div>
  );
}
