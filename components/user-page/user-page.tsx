"use client";

import { Link2Off, WifiOff } from "lucide-react";
import { useSyncExternalStore, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { hasCode } from "@/components/api/api-error";
import { OpenCall } from "./open-call";
import { PageButton } from "./page-button";
import { Sign, Standing } from "./standing";
import { useUserForm } from "./use-user-form";
import { WordsProvider } from "./words";

function onHashChange(notify: () => void): () => void {
  window.addEventListener("hashchange", notify);
  return () => window.removeEventListener("hashchange", notify);
}

/** The end user's page, for one call. Its token follows the # of the address. */
export function UserPage(): ReactNode {
  const token = useSyncExternalStore(
    onHashChange,
    () => /^#([\w-]*)/.exec(window.location.hash)?.[1] ?? "",
    () => null,
  );
  return (
    <main className="relative flex-1 overflow-y-auto bg-canvas text-[1rem] leading-6">
      <div className="mx-auto flex min-h-full max-w-md flex-col gap-6 px-5 pt-10 pb-8 sm:pt-20">
        {token !== null && <Content key={token} token={token} />}
      </div>
    </main>
  );
}

function Content({ token }: { token: string }): ReactNode {
  const t = useTranslations("userPage");
  const { data: form, error, refetch } = useUserForm(token);
  if (form) {
    const isOpen = form.status === "pending" || form.status === "cleared";
    return (
      <WordsProvider language={form.language} words={form.words}>
        {isOpen ? <OpenCall token={token} form={form} /> : <Standing status={form.status} />}
      </WordsProvider>
    );
  }
  if (hasCode(error, "unauthenticated", "not_found")) {
    return <Sign icon={Link2Off} tone="neutral" title={t("invalid.title")} text={t("invalid.text")} />;
  }
  if (error) {
    return (
      <>
        <Sign icon={WifiOff} tone="neutral" title={t("unreachable.title")} text={t("unreachable.text")} />
        <PageButton onClick={() => void refetch()}>{t("retry")}</PageButton>
      </>
    );
  }
  return (
    <p role="status" data-loading className="py-24 text-center text-muted">
      <title>{t("loading")}</title>
      {t("loading")}
    </p>
  );
}
