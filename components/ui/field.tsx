"use client";

import { clsx } from "clsx";
import { CircleAlert } from "lucide-react";
import { createContext, use, useId, type ComponentProps, type ReactNode } from "react";

const ControlContext = createContext<{ id?: string; "aria-describedby"?: string; "aria-invalid"?: boolean }>({});

interface FieldProps {
  label: ReactNode;
  /** Keeps the label for screen readers only, where the page already shows it. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: ReactNode;
  className?: string;
  /** One Input, Textarea or Select. */
  children: ReactNode;
}

export function Field({ label, hideLabel, hint, error, className, children }: FieldProps): ReactNode {
  const id = useId();
  const describedBy = clsx(Boolean(hint) && `${id}-hint`, Boolean(error) && `${id}-error`) || undefined;
  return (
    <div className={clsx("relative flex min-w-0 flex-col gap-1", className)}>
      <label htmlFor={id} className={hideLabel ? "sr-only" : "font-medium"}>
        {label}
      </label>
      <ControlContext value={{ id, "aria-describedby": describedBy, "aria-invalid": Boolean(error) }}>
        {children}
      </ControlContext>
      {hint && (
        <p id={`${id}-hint`} className="text-xs wrap-anywhere text-muted">
          {hint}
        </p>
      )}
      {error && (
        <p id={`${id}-error`} role="alert" className="flex gap-1 text-xs wrap-anywhere text-bad">
          <CircleAlert aria-hidden className="mt-0.5 size-3.5 shrink-0" />
          {error}
        </p>
      )}
    </div>
  );
}

// Under 16 px, a phone zooms in on focus.
const CONTROL =
  "min-h-8 min-w-0 rounded-md border border-control bg-surface px-2.5 text-ink placeholder:font-sans placeholder:text-muted " +
  "focus-visible:-outline-offset-1 disabled:opacity-60 aria-invalid:border-bad max-sm:min-h-10 max-sm:text-[1rem]";

export function Input({ className, ...rest }: ComponentProps<"input">): ReactNode {
  return <input {...use(ControlContext)} className={clsx(CONTROL, className)} {...rest} />;
}

/** Grows with its text. */
export function Textarea({ className, ...rest }: ComponentProps<"textarea">): ReactNode {
  const classes = clsx(CONTROL, "field-sizing-content w-full py-1.25", className);
  return <textarea {...use(ControlContext)} className={classes} {...rest} />;
}

export function Select({ className, ...rest }: ComponentProps<"select">): ReactNode {
  return <select {...use(ControlContext)} className={clsx(CONTROL, "max-w-full pl-1.5", className)} {...rest} />;
}

export function Checkbox({ label, className, ...rest }: ComponentProps<"input"> & { label: ReactNode }): ReactNode {
  return (
    <label className={clsx("inline-flex min-h-6 cursor-pointer items-center gap-2", className)}>
      <input type="checkbox" className="size-4 shrink-0 accent-accent-solid" {...rest} />
      {label}
    </label>
  );
}
