"use client";

import { clsx } from "clsx";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { useEffect, useRef, type ReactNode } from "react";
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
  const bar = useRef<HTMLElement>(null);
  // A phone has room for half of the links. Not scrollIntoView, which would move where the Tab key starts.
  useEffect(() => {
    const nav = bar.current;
    const link = nav?.querySelector<HTMLElement>("[aria-current]");
    if (nav && link) nav.scrollLeft = link.offsetLeft - (nav.clientWidth - link.offsetWidth) / 2;
  }, [pathname]);
  return (
    <nav ref={bar} aria-label={label} className={clsx("relative flex gap-0.5 overflow-x-auto", className)}>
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
