"use client";

import { useQuery } from "@tanstack/react-query";
import { KeyRound, Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "@/components/api/api";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page";
import { EmptyState, QueryState } from "@/components/ui/states";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { Key } from "@/lib/contract/access";
import { NewKeyDialog, RevokeKeyDialog } from "./key-dialogs";

export function KeysScreen(): ReactNode {
  const t = useTranslations("keys");
  const ui = useTranslations("ui");
  const keys = useQuery({ queryKey: ["keys"], queryFn: async () => (await api<{ items: Key[] }>("/keys")).items });
  const [dialog, setDialog] = useState<Key | "new" | null>(null);
  function close(): void {
    setDialog(null);
    void keys.refetch();
  }
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setDialog("new")}>
      {t("create")}
    </Button>
  );
  const head = [t("name"), t("role"), t("key"), t("created"), ui("actions")].map((name) => (
    <Th key={name} className="last:text-right">
      {name}
    </Th>
  ));
  return (
    <>
      <PageHeader title={t("title")} description={t("description")} actions={keys.data && add} />
      <QueryState query={keys}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState icon={KeyRound} title={t("none")} description={t("noneDetail")} />
          ) : (
            <Table label={t("title")} head={head}>
              {items.map((key) => (
                <Tr key={key.id} className="whitespace-nowrap">
                  <Td className="font-medium">{key.name}</Td>
                  <Td>{ui(`role.${key.role}`)}</Td>
                  <Td className="font-mono text-xs text-soft">{key.hint}…</Td>
                  <Td className="text-soft">
                    <Time at={key.createdAt} />
                  </Td>
                  <Td className="text-right">
                    {key.revokedAt ? (
                      <Badge>{t("revoked")}</Badge>
                    ) : (
                      <Button size="sm" aria-label={t("revokeOf", { name: key.name })} onClick={() => setDialog(key)}>
                        {t("revoke")}
                      </Button>
                    )}
                  </Td>
                </Tr>
              ))}
            </Table>
          )
        }
      </QueryState>
      {dialog &&
        (dialog === "new" ? <NewKeyDialog onClose={close} /> : <RevokeKeyDialog target={dialog} onClose={close} />)}
    </>
  );
}
