"use client";

import { useMutation } from "@tanstack/react-query";
import { Download, Flag } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api, apiUrl } from "@/components/api/api";
import { useMe } from "@/components/session/session";
import { Button, buttonClass } from "@/components/ui/button";
import { Page, PageHeader } from "@/components/ui/page";
import { ErrorNote } from "@/components/ui/states";
import type { Checkpoint } from "@/lib/contract/ledger";
import { EntryList } from "./entry-list";
import { VerificationSection } from "./verification-section";

/** Not a plain link, which would save a refusal under the name of a checkpoint. */
async function downloadCheckpoint(): Promise<void> {
  const checkpoint = await api<Checkpoint>("/ledger/checkpoint");
  const link = document.createElement("a");
  link.href = `data:application/json,${encodeURIComponent(`${JSON.stringify(checkpoint)}\n`)}`;
  link.download = `paraaf-checkpoint-${checkpoint.seq}.json`;
  link.click();
}

export function LedgerScreen(): ReactNode {
  const t = useTranslations("ledger");
  const mayRead = useMe().role !== "operator";
  const checkpoint = useMutation({ mutationFn: downloadCheckpoint });
  const actions = (
    <>
      <Button icon={Flag} busy={checkpoint.isPending} onClick={() => checkpoint.mutate()}>
        {t("checkpoint")}
      </Button>
      <a href={apiUrl("/ledger/export")} download className={buttonClass()}>
        <Download aria-hidden className="size-3.5" />
        {t("bundle")}
      </a>
    </>
  );
  return (
    <Page>
      <PageHeader title={t("title")} description={t("description")} actions={mayRead && actions} />
      <ErrorNote error={checkpoint.error} />
      <VerificationSection />
      {mayRead && <EntryList />}
    </Page>
  );
}
