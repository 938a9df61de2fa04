import type { ComponentProps, ReactNode } from "react";
import { SafeText } from "@/components/ui/safe-text";

interface OptionProps extends ComponentProps<"input"> {
  label: string;
  note?: string;
}

/** A radio button or a tick box, of which the whole card can be touched. */
export function Option({ label, note, ...input }: OptionProps): ReactNode {
  return (
    <label className="flex min-h-13 cursor-pointer gap-3 rounded-xl border border-line-strong bg-surface px-4 py-3.5 has-checked:border-accent has-checked:bg-accent-wash has-aria-invalid:border-bad">
      <input {...input} className="mt-0.5 size-5 shrink-0 accent-accent-solid" />
      <span className="min-w-0">
        <SafeText text={label} className="block font-medium" />
        {note && <SafeText text={note} className="block text-base text-soft" />}
      </span>
    </label>
  );
}
