import { clsx } from "clsx";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

const VARIANTS = {
  primary: "border-transparent bg-accent-solid text-on-solid hover:brightness-110",
  secondary: "border-line-strong bg-raised text-ink hover:bg-sunken",
  ghost: "border-transparent text-soft hover:bg-sunken hover:text-ink",
  danger: "border-transparent bg-bad-solid text-on-solid hover:brightness-110",
};

const SIZES = { sm: "min-h-7 px-2 text-xs", md: "min-h-8 px-3 text-sm max-sm:min-h-10" };

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
}

/** For a link that should look like a button. */
export function buttonClass({ variant = "secondary", size = "md" }: Look = {}): string {
  return clsx(
    "inline-flex max-w-full shrink-0 cursor-pointer items-center justify-center gap-1.5 rounded-md border py-0.5 font-medium",
    "disabled:cursor-not-allowed disabled:opacity-50 aria-disabled:cursor-not-allowed aria-disabled:opacity-60",
    VARIANTS[variant],
    SIZES[size],
  );
}

interface ButtonProps extends ComponentProps<"button">, Look {
  icon?: LucideIcon;
  /** Shows a spinner and ignores presses. Unlike `disabled`, it keeps the focus. */
  busy?: boolean;
}

/** The second click of a double click does nothing, whichever button has come to stand under the pointer by then. */
export function Button({ variant, size, icon, busy, className, children, onClick, ...rest }: ButtonProps): ReactNode {
  const Icon = busy ? LoaderCircle : icon;
  return (
    <button
      type="button"
      aria-disabled={busy || undefined}
      className={clsx(buttonClass({ variant, size }), className)}
      onClick={(event) => (busy || event.detail > 1 ? event.preventDefault() : onClick?.(event))}
      {...rest}
    >
      {Icon && <Icon aria-hidden className={clsx("size-3.5 shrink-0", busy && "motion-safe:animate-spin")} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ComponentProps<"button"> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ icon: Icon, label, className, ...rest }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(
        "inline-grid size-7 shrink-0 cursor-pointer place-items-center rounded-md text-muted hover:bg-sunken hover:text-ink",
        "disabled:cursor-not-allowed disabled:opacity-40",
        className,
      )}
      {...rest}
    >
      <Icon aria-hidden className="size-4" />
    </button>
  );
}
