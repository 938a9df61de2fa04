"use client";

import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { useMe } from "@/components/session/session";
import { Page } from "@/components/ui/page";
import { NavLinks } from "./nav-links";
import { SETTINGS_TABS, visibleTo } from "./navigation";

/** A settings screen renders its PageHeader and sections straight into this. */
export function SettingsLayout({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations("shell");
  return (
    <div className="flex min-h-0 flex-1 max-md:flex-col">
      <NavLinks
        label={t("settings")}
        destinations={SETTINGS_TABS}
        className="shrink-0 p-2 max-md:border-b md:w-52 md:flex-col md:border-r md:p-3"
      />
      <Page>{children}</Page>
    </div>
  );
}

export function FirstSettingsTab(): never {
  redirect(visibleTo(useMe().role, SETTINGS_TABS)[0]?.href ?? "/");
}
