"use client";

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Bookmark, SearchX } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { useMe } from "@/components/session/session";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { Field, Input } from "@/components/ui/field";
import { Page, PageHeader } from "@/components/ui/page";
import { SafeText } from "@/components/ui/safe-text";
import { EmptyState, QueryState } from "@/components/ui/states";
import { Table, Th } from "@/components/ui/table";
import { toast } from "@/components/ui/toast";
import { Value } from "@/components/values/value";
import type { Preset } from "@/lib/contract/preset";
import { PresetRow } from "./preset-row";

const PAGE = 100;

export function PresetsScreen(): ReactNode {
  const t = useTranslations("presets");
  const presets = useQuery({
    queryKey: ["presets"],
    queryFn: async () => (await api<{ items: Preset[] }>("/presets")).items,
  });
  const [withdrawing, setWithdrawing] = useState<Preset | null>(null);
  const onWithdraw = useMe().role === "auditor" ? undefined : setWithdrawing;
  return (
    <Page>
      <PageHeader title={t("title")} description={t("description")} />
      <QueryState query={presets}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState icon={Bookmark} title={t("none")} description={t("noneDetail")} />
          ) : (
            <PresetList presets={items} onWithdraw={onWithdraw} />
          )
        }
      </QueryState>
      {withdrawing && <WithdrawDialog preset={withdrawing} onClose={() => setWithdrawing(null)} />}
    </Page>
  );
}

function PresetList({ presets, onWithdraw }: { presets: Preset[]; onWithdraw?: (preset: Preset) => void }): ReactNode {
  const t = useTranslations("presets");
  const ui = useTranslations("ui");
  const [search, setSearch] = useState("");
  const [limit, setLimit] = useState(PAGE);
  const matching = presets.filter(({ id, provider, tool, slot, value, user, consentedBy }) =>
    [id, `${provider}/${tool}`, slot, JSON.stringify(value), user, consentedBy]
      .join(" ")
      .toLowerCase()
      .includes(search.trim().toLowerCase()),
  );
  const columns = [t("field"), t("value"), t("for"), t("consent"), ...(onWithdraw ? [ui("actions")] : [])];
  return (
    <>
      <Field hideLabel label={t("search")}>
        <Input
          type="search"
          placeholder={t("search")}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      </Field>
      {matching.length === 0 ? (
        <EmptyState icon={SearchX} title={t("noMatch")} />
      ) : (
        <Table
          label={t("title")}
          head={columns.map((name) => (
            <Th key={name} className="nth-5:text-right max-sm:hidden">
              {name}
            </Th>
          ))}
        >
          {matching.slice(0, limit).map((preset) => (
            <PresetRow key={preset.id} preset={preset} onWithdraw={onWithdraw} />
          ))}
        </Table>
      )}
      {matching.length > limit && (
        <Button className="self-center" onClick={() => setLimit(limit + PAGE)}>
          {ui("loadMore")}
        </Button>
      )}
    </>
  );
}

function WithdrawDialog({ preset, onClose }: { preset: Preset; onClose: () => void }): ReactNode {
  const t = useTranslations("presets");
  const client = useQueryClient();
  const withdraw = useMutation({
    mutationFn: () => api(`/presets/${preset.id}`, { method: "DELETE" }),
    onSettled: () => client.invalidateQueries({ queryKey: ["presets"] }),
    onSuccess() {
      toast(t("withdrawn"));
      onClose();
    },
  });
  return (
    <FormDialog
      danger
      title={t("withdrawTitle")}
      description={t("withdrawDetail")}
      action={t("withdrawAction")}
      mutation={withdraw}
      onSubmit={() => withdraw.mutate()}
      onClose={onClose}
    >
      <div className="rounded-lg border bg-canvas px-3 py-2">
        <SafeText
          text={`${preset.provider}/${preset.tool} ${preset.slot} · ${preset.user ?? t("everyone")}`}
          className="block text-xs text-muted"
        />
        <Value value={preset.value} />
      </div>
    </FormDialog>
  );
}
