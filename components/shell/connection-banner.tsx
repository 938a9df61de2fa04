"use client";

import { useQueryClient } from "@tanstack/react-query";
import { WifiOff } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { connected } from "@/components/api/connection";
import { useStore } from "@/components/ui/store";

const PROBE_MS = 2_000;

/** Says that the page may be out of date, keeps trying, and refreshes every query once the server is back. */
export function ConnectionBanner(): ReactNode {
  const t = useTranslations("shell");
  const client = useQueryClient();
  const isConnected = useStore(connected);

  useEffect(() => {
    if (isConnected) return;
    const probe = setInterval(() => api("/health").catch(() => undefined), PROBE_MS);
    return () => {
      clearInterval(probe);
      void client.invalidateQueries();
    };
  }, [client, isConnected]);

  if (isConnected) return null;
  return (
    <p role="alert" className="flex items-center justify-center gap-2 border-b bg-warn-wash px-4 py-1.5 text-warn">
      <WifiOff aria-hidden className="size-4 shrink-0" />
      {t("offline")}
    </p>
  );
}
