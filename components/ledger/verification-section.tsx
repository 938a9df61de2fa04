"use client";

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { RefreshCw } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Section } from "@/components/ui/page";
import { SafeText } from "@/components/ui/safe-text";
import { ErrorState } from "@/components/ui/states";
import { Time } from "@/components/ui/time";
import { whyPath } from "@/components/why/queries";
import type { Verification } from "@/lib/contract/ledger";

function Result({ verification }: { verification: Verification }): ReactNode {
  const t = useTranslations("ledger");
  if (verification.state === "running") {
    return (
      <Callout role="status" title={t("running")}>
        <progress
          data-loading
          aria-label={t("progress")}
          value={verification.progress || undefined}
          className="w-full"
        />
      </Callout>
    );
  }
  const checkedAt = (
    <p className="mt-1 text-xs">{t.rich("checkedAt", { time: () => <Time at={verification.at} /> })}</p>
  );
  if (verification.state === "broken") {
    return (
      <Callout tone="bad" role="alert" title={t("broken")}>
        <p lang="en" className="mb-1 font-mono text-xs text-ink">
          <SafeText text={verification.fault} />
        </p>
        {t("brokenDetail")}{" "}
        {verification.execution && (
          <Link href={whyPath(verification.execution)} prefetch={false} className="link">
            {t("openCall")}
          </Link>
        )}
        {checkedAt}
      </Callout>
    );
  }
  const { entries, erased } = verification;
  return (
    <Callout tone="good" role="status" title={t("verified")}>
      {t("verifiedDetail", { entries })} {erased > 0 && t("erasedDetail", { erased })}
      {checkedAt}
    </Callout>
  );
}

export function VerificationSection(): ReactNode {
  const t = useTranslations("ledger");
  const client = useQueryClient();
  const { data, error } = useQuery({
    queryKey: ["ledger", "verification"],
    queryFn: ({ signal }) => api<Verification>("/ledger/verification", { signal }),
    refetchInterval: ({ state }) => state.data?.state === "running" && !state.error && 250,
    refetchIntervalInBackground: true,
    // It reads the whole database, so it runs when the page is opened or asked to, and an old result is never shown.
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  const verification = data ?? { state: "running", progress: 0 };
  const verifyAgain = (): void => void client.resetQueries({ queryKey: ["ledger"] });
  if (error) return <ErrorState error={error} onRetry={verifyAgain} />;
  const again = (
    <Button icon={RefreshCw} busy={verification.state === "running"} onClick={verifyAgain}>
      {t("again")}
    </Button>
  );
  return (
    <Section title={t("verification")} actions={again}>
      <Result verification={verification} />
      <p className="max-w-prose text-xs text-muted">
        {t.rich("limit", { code: (text) => <code className="font-mono">{text}</code> })}
      </p>
    </Section>
  );
}
