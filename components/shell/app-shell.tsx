"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useQueueCounts } from "@/components/queue/queries";
import { WaitingCount } from "@/components/ui/document-title";
import { Logo } from "@/components/ui/logo";
import { AccountMenu } from "./account-menu";
import { NavLinks } from "./nav-links";
import { NAVIGATION } from "./navigation";

export function AppShell({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations("shell");
  const waiting = useQueueCounts()?.mine ?? 0;
  return (
    <WaitingCount value={waiting}>
      <header className="flex h-11 shrink-0 items-center gap-3 border-b bg-canvas pr-2 pl-4 sm:gap-5 print:hidden">
        <a href="#main" className="link sr-only focus:not-sr-only">
          {t("skip")}
        </a>
        <Logo compact />
        <NavLinks
          label={t("navigation")}
          destinations={NAVIGATION}
          className="min-w-0 flex-1 max-md:mask-r-from-85% max-md:pr-10"
        />
        <AccountMenu />
      </header>
      <main id="main" className="flex min-h-0 flex-1 flex-col print:block">
        {children}
      </main>
    </WaitingCount>
  );
}
