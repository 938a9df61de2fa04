"use client";

import { clsx } from "clsx";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useMe } from "@/components/session/session";
import { isCurrent, visibleTo, type Destination } from "./navigation";

interface NavLinksProps {
  label: string;
  destinations: readonly Destination[];
  className?: string;
}

export function NavLinks({ label, destinations, className }: NavLinksProps): ReactNode {
  const t = useTranslations();
  const pathname = usePathname();
  return (
    <nav aria-label={label} className={clsx("flex gap-0.5 overflow-x-auto", className)}>
      {visibleTo(useMe().role, destinations).map((destination) => (
        <Link
          key={destination.href}
          href={destination.href}
          prefetch={false}
          aria-current={isCurrent(destination, pathname) ? "page" : undefined}
          className={clsx(
            "flex h-7 shrink-0 items-center rounded-md px-2.5 font-medium text-muted -outline-offset-2 hover:text-ink",
            "aria-[current]:bg-ink/7 aria-[current]:text-ink",
          )}
        >
          {t(destination.label)}
        </Link>
      ))}
    </nav>
  );
}
