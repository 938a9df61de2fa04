"use client";

import { clsx } from "clsx";
import { X } from "lucide-react";
import { useEffect, useId, useLayoutEffect, useRef, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button, IconButton } from "./button";
import { ErrorNote } from "./states";

interface DialogProps {
  title: ReactNode;
  description?: ReactNode;
  wide?: boolean;
  onClose: () => void;
  children?: ReactNode;
}

/**
 * Open while it is rendered; the first field gets the focus. It is the browser's own dialog, which traps and restores
 * the focus.
 */
export function Dialog({ title, description, wide, onClose, children }: DialogProps): ReactNode {
  const t = useTranslations("ui");
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("input:not([type=checkbox]), textarea, select")?.focus();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file picker inside the dialog sends a cancel event of its own.
        if (event.target === event.currentTarget) onClose();
      }}
      className={clsx(
        "mx-auto mt-[10dvh] max-h-[82dvh] w-[calc(100%-1.5rem)] rounded-xl border bg-raised p-5 text-left text-sm font-normal",
        "whitespace-normal text-ink shadow-pop backdrop:bg-veil",
        wide ? "max-w-2xl" : "max-w-md",
      )}
    >
      <div className="flex items-start justify-between gap-3">
        <h2 id={titleId} className="min-w-0 text-[1rem] leading-7 font-semibold wrap-anywhere">
          {title}
        </h2>
        <IconButton icon={X} label={t("close")} className="-mr-1.5" onClick={onClose} />
      </div>
      {description && <p className="mt-0.5 wrap-anywhere text-soft">{description}</p>}
      <div className="mt-4">{children}</div>
    </dialog>
  );
}

interface FormDialogProps extends DialogProps {
  /** Names the action, such as "Revoke key". */
  action: string;
  danger?: boolean;
  /** The mutation that `onSubmit` starts: its progress and its error are shown. */
  mutation: { isPending: boolean; error: unknown };
  onSubmit: (form: HTMLFormElement) => void;
}

/** A dialog with fields, or with none to confirm something. */
export function FormDialog({ action, danger, mutation, onSubmit, children, ...dialog }: FormDialogProps): ReactNode {
  const t = useTranslations("ui");
  const form = useRef<HTMLFormElement>(null);
  // A tall dialog scrolls, and a refusal must not come out of sight.
  useEffect(() => {
    if (mutation.error) form.current?.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  }, [mutation.error]);

  return (
    <Dialog {...dialog}>
      <form
        ref={form}
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          if (!mutation.isPending) onSubmit(event.currentTarget);
        }}
      >
        {children}
        <ErrorNote error={mutation.error} />
        <div className="flex flex-wrap justify-end gap-2">
          <Button onClick={dialog.onClose}>{t("cancel")}</Button>
          <Button type="submit" variant={danger ? "danger" : "primary"} busy={mutation.isPending}>
            {action}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
