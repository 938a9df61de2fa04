"use client";

import { useState, type ReactNode } from "react";
import { hasCode } from "@/components/api/api-error";
import { Callout } from "@/components/ui/callout";
import { SafeText } from "@/components/ui/safe-text";
import type { UserForm } from "@/lib/contract/user-form";
import { Approvals } from "./approvals";
import { Heading } from "./heading";
import { PageButton } from "./page-button";
import { Questions } from "./questions";
import { Standing } from "./standing";
import { SummaryCard } from "./summary-card";
import { useDecision } from "./use-user-form";
import { useWords } from "./words";

const DOUBLE_TAP_MS = 800;

/** Questions come first and approvals after them, so that the user approves the call as it would run. */
export function OpenCall({ token, form }: { token: string; form: UserForm }): ReactNode {
  const words = useWords();
  const [known, setKnown] = useState(form.summary);
  const decision = useDecision(token, ({ summary }) => setKnown(summary));
  const { error, isPending, variables } = decision;

  const asked = form.slots.filter(({ question }) => question !== undefined);
  const toApprove = asked.length > 0 ? [] : form.slots.filter(({ value }) => value !== undefined);
  const notices = form.slots.filter((slot) => slot.kind === "notice" && !toApprove.includes(slot));
  const details = form.details.filter(({ slot }) => !asked.some(({ id }) => id === slot));
  const hasTask = asked.length + toApprove.length > 0;
  const busy = isPending && variables !== "decline";
  const { judgement } = form;

  // Once a yes is stored, the button for no can move to where the finger is.
  function decline(): void {
    if (error || variables === "decline" || Date.now() - decision.submittedAt > DOUBLE_TAP_MS)
      decision.mutate("decline");
  }

  return (
    <>
      {asked.length > 0 && <Heading title={words.askTitle} lead={words.askLead} />}
      {toApprove.length > 0 && <Heading title={words.approveTitle} lead={words.approveLead} />}
      {!hasTask && <Standing status={form.status} />}
      {form.summary !== known && <Callout tone="warn" role="alert" title={words.faults.changed} />}
      <SummaryCard action={form.action} details={details} />
      {notices.map(({ id, text = "" }) => (
        <Callout key={id} tone="accent" title={<SafeText text={text} />} />
      ))}
      <div className="flex flex-col gap-3">
        {asked.length > 0 && (
          <Questions
            busy={busy}
            slots={asked}
            error={error}
            onSend={(answers) => decision.mutate({ judgement, answers })}
          />
        )}
        {toApprove.length > 0 && (
          <Approvals
            // A tick is for what was on the screen, and for what its masks covered.
            key={JSON.stringify([form.summary, toApprove.map(({ value, masked }) => [value, masked])])}
            busy={busy}
            afterwards={form.waitsForStaff ? words.staffFollows : undefined}
            slots={toApprove}
            details={details}
            onSend={(approvals) => decision.mutate({ judgement, approvals })}
          />
        )}
        {error && !hasCode(error, "invalid_review") && (
          <Callout
            tone="bad"
            role="alert"
            title={hasCode(error, "stale", "forbidden") ? words.faults.changed : words.faults.notSent}
          />
        )}
        <PageButton busy={isPending && variables === "decline"} onClick={decline}>
          {words.decline}
        </PageButton>
      </div>
    </>
  );
}
