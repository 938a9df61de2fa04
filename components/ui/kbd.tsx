import { clsx } from "clsx";
import type { ReactNode } from "react";

const MAC: Record<string, string> = { mod: "⌘", alt: "⌥", Enter: "↵" };
const OTHER: Record<string, string> = { mod: "Ctrl", alt: "Alt", Enter: "↵" };

/** A chord as `useShortcuts` names it. As a `hint` it stays out of its button's name, and off touch screens. */
export function Kbd({ chord, hint, className }: { chord: string; hint?: boolean; className?: string }): ReactNode {
  const names = navigator.userAgent.includes("Mac") ? MAC : OTHER;
  const keys = chord.split("+").map((key) => names[key] ?? (key.length === 1 ? key.toUpperCase() : key));
  return (
    <kbd
      aria-hidden={hint}
      className={clsx(
        "rounded border border-current/25 px-1 font-sans text-[0.6875rem] leading-4 font-normal whitespace-nowrap",
        hint && "max-md:hidden pointer-coarse:hidden",
        className,
      )}
    >
      {keys.join(" ")}
    </kbd>
  );
}
