import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";

interface TableProps {
  label: string;
  /** The header row's Th cells. */
  head: ReactNode;
  /** Tr rows. */
  children: ReactNode;
  className?: string;
}

/** A row's button stays in view where the table runs off a phone's edge. */
const PINNED_ACTION =
  "max-sm:last:has-[button]:sticky max-sm:last:has-[button]:right-0 max-sm:last:has-[button]:bg-surface";

/** Scrolls sideways on a narrow screen, by keyboard too. */
export function Table({ label, head, children, className }: TableProps): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      className={clsx("relative overflow-x-auto rounded-lg border print:overflow-visible", className)}
    >
      <table aria-label={label} className="w-full border-collapse text-left">
        <thead className="bg-canvas">
          <tr>{head}</tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

export function Tr({ className, ...rest }: ComponentProps<"tr">): ReactNode {
  return <tr className={clsx("border-t", className)} {...rest} />;
}

export function Th({ className, ...rest }: ComponentProps<"th">): ReactNode {
  const classes = clsx("px-3 py-2 text-xs font-medium whitespace-nowrap text-muted", className);
  return <th scope="col" className={classes} {...rest} />;
}

export function Td({ className, ...rest }: ComponentProps<"td">): ReactNode {
  return <td className={clsx("px-3 py-2", PINNED_ACTION, className)} {...rest} />;
}
