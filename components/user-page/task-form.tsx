"use client";

import { CircleAlert } from "lucide-react";
import type { FormEvent, ReactNode } from "react";
import { flushSync } from "react-dom";
import { PageButton } from "./page-button";

export interface Task {
  busy: boolean;
  /** What is still to come after it. */
  afterwards: string | undefined;
}

interface TaskFormProps extends Task {
  action: string;
  onSubmit: () => void;
  children: ReactNode;
}

/** A step of the page and its button. If something is wrong with it, the focus goes there. */
export function TaskForm({ action, busy, afterwards, onSubmit, children }: TaskFormProps): ReactNode {
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    flushSync(onSubmit);
    event.currentTarget.querySelector<HTMLElement>("[data-faulty] :is(input, select, textarea, button)")?.focus();
  }
  return (
    <form noValidate onSubmit={submit} className="flex flex-col gap-6">
      {children}
      <div className="flex flex-col gap-3">
        {afterwards && <p className="text-center text-base text-muted">{afterwards}</p>}
        <PageButton type="submit" variant="primary" busy={busy}>
          {action}
        </PageButton>
      </div>
    </form>
  );
}

export function Fault({ text }: { text: string | undefined }): ReactNode {
  if (text === undefined) return null;
  return (
    <p role="alert" className="flex gap-1.5 text-base text-bad">
      <CircleAlert aria-hidden className="mt-0.75 size-4 shrink-0" />
      {text}
    </p>
  );
}
