"use client";

import { MessageSquarePlus } from "lucide-react";
import { use, useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { hasCode } from "@/components/api/api-error";
import { useMe } from "@/components/session/session";
import { Button, IconButton } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/field";
import { escapeInvisible } from "@/components/ui/invisible";
import { Kbd } from "@/components/ui/kbd";
import { IsChanging, useAnswers } from "../answers/answers-provider";
import { useRemark } from "../answers/unsent";
import { actionOf, useCase } from "../case-context";
import { DecisionNote } from "./decision-note";
import { DeliberateButton } from "./deliberate-button";
import { OutcomeDialog } from "./outcome-dialog";
import { RejectDialog } from "./reject-dialog";

const BAR = "flex shrink-0 flex-col gap-2 border-t bg-surface px-4 py-2.5 sm:px-6";

/** What a person can do with the case as a whole. An auditor, and a case that has ended, get no bar. */
export function DecisionBar(): ReactNode {
  const t = useTranslations("form");
  const { form, isEditable, onStored } = useCase();
  const { id, status, agent, user, createdAt, slots } = form.execution;
  const action = slots.find((slot) => slot.id === "intent:action")?.value ?? null;
  const [dialog, setDialog] = useState<"reject" | "outcome" | null>(null);
  const [note, setNote] = useRemark(id, "note");
  const close = (): void => setDialog(null);
  if (useMe().role === "auditor") return null;

  if (status === "running") {
    return (
      <div className={BAR}>
        <Button className="self-start" onClick={() => setDialog("outcome")}>
          {t("outcome.open")}
        </Button>
        {dialog === "outcome" && <OutcomeDialog onClose={close} />}
      </div>
    );
  }
  if (status !== "pending" && status !== "cleared") return null;
  return (
    <div className={BAR}>
      {isEditable && <SaveFault />}
      {isEditable && note !== undefined && (
        <Field label={t("remarks.note")} hint={t("noteHint")}>
          <Input
            value={note}
            maxLength={10_000}
            autoFocus={note === ""}
            onChange={(event) => setNote(event.target.value)}
          />
        </Field>
      )}
      <div className="flex items-center justify-between gap-2">
        <Button data-key="reject" onClick={() => setDialog("reject")}>
          {t("reject.open")} <Kbd hint chord="r" className="text-muted" />
        </Button>
        {isEditable && note === undefined && (
          <IconButton icon={MessageSquarePlus} label={t("addNote")} className="mr-auto" onClick={() => setNote("")} />
        )}
        {isEditable && <SaveButton />}
      </div>
      {dialog === "reject" && (
        <RejectDialog
          cases={[{ id, name: actionOf(form), agent, user, createdAt, action }]}
          onRejected={onStored}
          onClose={close}
        />
      )}
    </div>
  );
}

/** Why the answers cannot be saved, or were not. */
function SaveFault(): ReactNode {
  const t = useTranslations("form");
  const { decision, isUnseen } = useAnswers();
  if (isUnseen) return <p className="text-right text-xs text-muted">{t("waits.unseen")}</p>;
  const standsAtItsField = hasCode(decision.error, "invalid_review") && decision.error.faults.length > 0;
  return standsAtItsField ? null : <DecisionNote decision={decision} />;
}

function SaveButton(): ReactNode {
  const t = useTranslations("form");
  const { form, isStale } = useCase();
  const { count, isUnseen, decision, save } = useAnswers();
  const isChanging = use(IsChanging);
  const hasUnknowns = form.execution.slots.some((slot) => slot.state === "unknown" && slot.rights?.answer);
  if (!hasUnknowns && !isChanging) return null;
  const verdict = count === 0 ? "pending" : decision.verdict;
  const variant = ({ cleared: "primary", pending: "secondary", blocked: "danger" } as const)[verdict];
  return (
    <DeliberateButton
      data-key="save"
      variant={variant}
      className="shrink!"
      disabled={count === 0 || isStale || isUnseen}
      busy={decision.isSending}
      onPress={save}
    >
      {escapeInvisible(t(`save.${verdict}`, { count, action: actionOf(form) }))}
    </DeliberateButton>
  );
}
