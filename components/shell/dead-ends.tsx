"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Doorway } from "@/components/session/doorway";
import { Button, buttonClass } from "@/components/ui/button";

export function NotFoundScreen(): ReactNode {
  const t = useTranslations("shell");
  return (
    <Doorway title={t("notFound")} description={t("notFoundDetail")}>
      <Link href="/" className={buttonClass({ variant: "primary" })}>
        {t("toQueue")}
      </Link>
    </Doorway>
  );
}

export function CrashScreen({ error }: { error: Error }): ReactNode {
  const t = useTranslations();
  return (
    <Doorway title={t("ui.error.failed")} description={error.message}>
      <Button variant="primary" onClick={() => location.reload()}>
        {t("ui.retry")}
      </Button>
    </Doorway>
  );
}
