import { clsx } from "clsx";
import { CircleAlert, CircleCheck, Info, TriangleAlert, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { TONE_TEXT, TONE_WASH, type Tone } from "./tone";

const ICONS: Record<Tone, LucideIcon> = {
  neutral: Info,
  accent: Info,
  good: CircleCheck,
  warn: TriangleAlert,
  bad: CircleAlert,
};

interface CalloutProps {
  tone?: Tone;
  icon?: LucideIcon;
  title?: ReactNode;
  /** For one that appears in answer to something, so that a screen reader says it. */
  role?: "alert" | "status";
  className?: string;
  children?: ReactNode;
}

export function Callout({ tone = "neutral", icon, title, role, className, children }: CalloutProps): ReactNode {
  const Icon = icon ?? ICONS[tone];
  return (
    <div role={role} className={clsx("flex gap-2.5 rounded-lg px-3 py-2.5", TONE_WASH[tone], className)}>
      <Icon aria-hidden className={clsx("mt-0.5 size-4 shrink-0", TONE_TEXT[tone])} />
      <div className="flex min-w-0 flex-1 flex-col gap-1 wrap-anywhere">
        {title && <p className="font-medium">{title}</p>}
        {children && <div className="text-soft">{children}</div>}
      </div>
    </div>
  );
}
