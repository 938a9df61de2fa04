"use client";

import {
  Bookmark,
  BookOpen,
  Check,
  Globe,
  History,
  MessageSquareQuote,
  PenLine,
  ScanSearch,
  Settings2,
  type LucideIcon,
} from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Place } from "@/components/conversation/conversation-pane";
import { Evidence, RecordEvidence } from "@/components/conversation/evidence";
import { Badge } from "@/components/ui/badge";
import { SafeText } from "@/components/ui/safe-text";
import { useSignerName } from "@/components/values/use-signer-name";
import type { Slot } from "@/lib/contract/slot";
import { useCase } from "../case-context";
import { useApprovingGroups } from "./escalation";
import { SavePreset } from "../decisions/save-preset";
import { executionPath } from "../queries";
import { IdNotes } from "./id-notes";
import { OwnRecord } from "./own-record";
import { isOnlyItem, recordAt, recordOfSlot } from "./records";
import { sourceName, type SourceName } from "./source-name";

const SOURCE_ICONS: Record<SourceName, LucideIcon> = {
  catalogue: BookOpen,
  default: Settings2,
  zone: Globe,
  user_answer: PenLine,
  instruction: MessageSquareQuote,
  preset: Bookmark,
  observed: ScanSearch,
  previous_state: History,
};

/** The place in the conversation that says most about the slot. */
export function placeOf(slot: Slot | undefined): Place | undefined {
  if (slot?.location && "message" in slot.location) return slot.location;
  const warned = slot?.warnings.find((warning) => warning.location)?.location;
  return warned ? { ...warned, isNoSource: true } : slot?.approval?.readback;
}

export function SourceBadge({ source, className }: { source: SourceName; className?: string }): ReactNode {
  const t = useTranslations("ui.source");
  return (
    <Badge icon={SOURCE_ICONS[source]} className={className}>
      {t(source)}
    </Badge>
  );
}

/** The source by name. Where it is a place in the conversation, it leads there. */
export function SourceLink({ slot }: { slot: Slot }): ReactNode {
  const t = useTranslations("form");
  const { reveal } = useCase();
  const { location } = slot;
  if (slot.source === null) return null;
  const source = sourceName(slot, slot.source);
  if (!location || !("message" in location)) return <SourceBadge source={source} />;
  return (
    <button
      type="button"
      title={t("showPlace")}
      onClick={() => reveal(location)}
      className="flex min-h-6 cursor-pointer items-center rounded"
    >
      <SourceBadge source={source} className="hover:text-accent" />
    </button>
  );
}

const LINE = "flex flex-wrap items-center gap-x-2 text-xs wrap-anywhere text-muted";

/** Where the value comes from and, for an id, what it names. */
export function Provenance({ slot }: { slot: Slot }): ReactNode {
  const t = useTranslations("form.from");
  const { form } = useCase();
  const signerName = useSignerName();
  const { answeredBy, adoptedDraft, source } = slot;
  const how = source === "observed" ? "picked" : adoptedDraft ? "adopted" : "answer";
  return (
    <>
      {answeredBy !== undefined && (
        <div className={LINE}>
          {t(how, { by: signerName(answeredBy) })}
          <SavePreset form={form} slot={slot} />
        </div>
      )}
      <Origin slot={slot} />
      <OwnRecord slot={slot} />
      {slot.value !== undefined && <IdNotes slot={slot} />}
    </>
  );
}

function Origin({ slot }: { slot: Slot }): ReactNode {
  const t = useTranslations("form.from");
  const { form } = useCase();
  const onlyOne = useTranslations("conversation")("onlyOne");
  const { location, readAs } = slot;
  if (slot.id === "intent:tool" && slot.source === "preset") {
    return <p className={LINE}>{t("catalogue", { provider: form.execution.provider ?? "" })}</p>;
  }
  if (!location || "answer" in location) return null;
  if ("message" in location) {
    const own = recordOfSlot(form, slot);
    if (own?.isSource) return null;
    // The record around a mere mention, such as the customer who has an order, would pass for the id's own.
    const mention = own && recordAt(form, location);
    if (mention) {
      const only = isOnlyItem(form, location) ? ` ${onlyOne}` : "";
      return <SafeText text={t("listed", { origin: mention.origin ?? "" }) + only} className="text-xs text-muted" />;
    }
    return (
      <>
        <Evidence blocks={form.blocks} location={location} />
        {readAs && readAs !== String(slot.value) && (
          <SafeText text={t("readAs", { reading: readAs })} className="text-xs text-muted" />
        )}
      </>
    );
  }
  if ("state" in location) return <RecordEvidence root={form.state} pointer={location.state} origin={t("state")} />;
  if ("execution" in location) {
    return (
      <Link href={executionPath(location.execution)} prefetch={false} className="link self-start text-xs leading-6">
        {t("execution")}
      </Link>
    );
  }
  return <p className={LINE}>{t("preset" in location ? "preset" : "submission" in location ? "zone" : "default")}</p>;
}

/** Who has approved, as the server has stored it. */
export function Approvals({ slot }: { slot: Slot }): ReactNode {
  const t = useTranslations("form");
  const { form } = useCase();
  const signerName = useSignerName();
  const group = useApprovingGroups(slot);
  if (!slot.approval) return null;
  const { needed, approvedBy, by, readback } = slot.approval;
  const approvers = approvedBy.filter((email) => needed > 1 || email !== slot.answeredBy);
  const tick = <Check aria-hidden className="size-3.5 shrink-0" />;
  return (
    <>
      {(needed > 1 || by !== undefined) && (
        <p className={LINE}>
          {t(by === undefined ? "approvals" : "approvalsOf", { given: approvedBy.length, needed, group })}
        </p>
      )}
      {[
        ...approvers.map((email) => t("approvedBy", { by: signerName(email) })),
        ...(readback ? [t("readback")] : []),
      ].map((line) => (
        <p key={line} className="flex items-center gap-1.5 text-xs wrap-anywhere text-good">
          {tick}
          {line}
        </p>
      ))}
      {readback && <Evidence blocks={form.blocks} location={readback} />}
    </>
  );
}
