"use client";

import { ChevronLeft } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";

export function BackLink(): ReactNode {
  const t = useTranslations("catalogue");
  return (
    <Link
      href="/catalogue"
      prefetch={false}
      className="-mb-4 flex min-h-6 items-center gap-1 self-start text-muted hover:text-ink"
    >
      <ChevronLeft aria-hidden className="size-3.5" />
      {t("back")}
    </Link>
  );
}
