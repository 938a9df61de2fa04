"use client";

import { useEffect, useSyncExternalStore, type ReactNode } from "react";
import { hasCode } from "@/components/api/api-error";
import type { PageLanguages } from "@/lib/contract/user-form";
import { OpenCall } from "./open-call";
import { PageButton } from "./page-button";
import { Standing, standingOf } from "./standing";
import { useUserForm } from "./use-user-form";
import { useWords, WordsProvider } from "./words";

function onHashChange(notify: () => void): () => void {
  window.addEventListener("hashchange", notify);
  return () => window.removeEventListener("hashchange", notify);
}

/** The end user's page, for one call. Its token follows the # of the address. */
export function UserPage({ browser, languages }: PageLanguages): ReactNode {
  const token = useSyncExternalStore(
    onHashChange,
    () => /^#([\w-]*)/.exec(window.location.hash)?.[1] ?? "",
    () => null,
  );
  const query = useUserForm(token);
  const language = languages.find(({ code }) => code === query.data?.language) ?? browser;
  useEffect(() => void (document.documentElement.lang = language.code), [language.code]);

  return (
    <WordsProvider language={language}>
      <main lang={language.code} className="relative flex-1 overflow-y-auto bg-canvas text-[1rem] leading-6">
        <div className="mx-auto flex min-h-full max-w-md flex-col gap-6 px-5 pt-10 pb-8 sm:pt-20">
          <Content key={token} token={token ?? ""} query={query} />
        </div>
      </main>
    </WordsProvider>
  );
}

function Content({ token, query }: { token: string; query: ReturnType<typeof useUserForm> }): ReactNode {
  const words = useWords();
  const { data: form, error, refetch } = query;
  if (form?.status === "pending" || form?.status === "cleared") return <OpenCall token={token} form={form} />;
  if (form) return <Standing standing={standingOf(form.status)} />;
  if (hasCode(error, "unauthenticated", "not_found")) return <Standing standing="invalid" />;
  if (error) {
    return (
      <>
        <Standing standing="unreachable" />
        <PageButton onClick={() => void refetch()}>{words.retry}</PageButton>
      </>
    );
  }
  return (
    <p role="status" data-loading className="py-24 text-center text-muted">
      <title>{words.loading}</title>
      {words.loading}
    </p>
  );
}
