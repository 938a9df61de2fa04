import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { TONE_TEXT, TONE_WASH, type Tone } from "./tone";

interface BadgeProps extends ComponentProps<"span"> {
  tone?: Tone;
  icon?: LucideIcon;
}

export function Badge({ tone = "neutral", icon: Icon, className, children, ...rest }: BadgeProps): ReactNode {
  return (
    <span
      className={clsx(
        "inline-flex min-h-5 max-w-full shrink-0 items-center gap-1 rounded px-1.5 text-xs font-medium",
        TONE_TEXT[tone],
        TONE_WASH[tone],
        className,
      )}
      {...rest}
    >
      {Icon && <Icon aria-hidden className="size-3 shrink-0" />}
      {children}
    </span>
  );
}
