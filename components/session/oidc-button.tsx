"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { authApi } from "@/components/api/api";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { returnedRefusal } from "./returned-refusal";

interface OidcButtonProps {
  name: string;
  /** What was typed before a session ended is only in this tab's memory, so the provider then gets a tab of its own. */
  inNewTab: boolean;
}

/** Leaves for the provider, and comes back to this address. A refusal comes back as /sign-in?error=REFUSAL. */
export function OidcButton({ name, inNewTab }: OidcButtonProps): ReactNode {
  const t = useTranslations("session");
  const start = useMutation({
    mutationFn: () => authApi<{ url: string }>("/sign-in/oidc", { returnTo: location.pathname + location.search }),
    onSuccess: ({ url }) => (inNewTab ? window.open(url, "_blank", "noopener") : location.assign(url)),
  });
  const refusal = start.isError ? "failed" : returnedRefusal();
  return (
    <div className="flex flex-col gap-4 border-t pt-5">
      {refusal && <Callout tone="bad" role="alert" title={t(`refused.${refusal}`, { name })} />}
      <Button busy={start.isPending} onClick={() => start.mutate()}>
        {t("signInWith", { name })}
      </Button>
      {inNewTab && <p className="text-xs text-muted">{t("newTab")}</p>}
    </div>
  );
}
