"use client";

import { clsx } from "clsx";
import { useId, type ReactNode } from "react";

interface ChoicesProps {
  label: string;
  options: readonly { key: string; label: ReactNode }[];
  /** Under each other, for options that are sentences. */
  isStacked?: boolean;
  chosen: string | undefined;
  onChoose: (key: string) => void;
}

/** A few options, of which none is chosen at first. */
export function Choices({ label, options, isStacked, chosen, onChoose }: ChoicesProps): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={isStacked ? "flex flex-col gap-1" : "flex flex-wrap gap-1.5"}>
      {options.map((option) => (
        <label
          key={option.key}
          className={clsx(
            "flex min-h-8 max-w-full cursor-pointer items-center gap-2 rounded-md border border-line-strong bg-surface px-2.5 py-1",
            "hover:bg-sunken has-checked:border-accent has-checked:bg-accent-wash max-sm:min-h-10",
          )}
        >
          <input
            type="radio"
            name={name}
            checked={chosen === option.key}
            onChange={() => onChoose(option.key)}
            className="size-3.5 shrink-0 accent-accent-solid"
          />
          <span className="min-w-0 grow">{option.label}</span>
        </label>
      ))}
    </div>
  );
}
