"use client";

import { Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page";
import { SafeText } from "@/components/ui/safe-text";
import { QueryState } from "@/components/ui/states";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import type { Person } from "@/lib/contract/access";
import { PersonMarks } from "./marks";
import { PersonDialog } from "./person-dialog";
import { usePeople } from "./queries";

export function PeopleScreen(): ReactNode {
  const t = useTranslations("people");
  const ui = useTranslations("ui");
  const people = usePeople();
  const [editing, setEditing] = useState<Person | "new" | null>(null);
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setEditing("new")}>
      {t("add")}
    </Button>
  );
  const head = [t("person"), t("role"), t("groups"), ui("actions")].map((name) => (
    <Th key={name} className="last:text-right">
      {name}
    </Th>
  ));
  return (
    <>
      <PageHeader title={t("title")} description={t("description")} actions={people.data && add} />
      <QueryState query={people}>
        {(items) => (
          <Table label={t("title")} head={head}>
            {items.map((person) => (
              <Tr key={person.id}>
                <Td className="min-w-48">
                  <SafeText text={person.name} className="font-medium" /> <PersonMarks person={person} />
                  {person.name !== person.email && <p className="text-xs text-muted">{person.email}</p>}
                </Td>
                <Td>{ui(`role.${person.role}`)}</Td>
                <Td className="text-soft">{person.groups.join(", ")}</Td>
                <Td className="text-right">
                  <Button size="sm" aria-label={t("editOf", { name: person.email })} onClick={() => setEditing(person)}>
                    {t("edit")}
                  </Button>
                </Td>
              </Tr>
            ))}
          </Table>
        )}
      </QueryState>
      {editing && <PersonDialog person={editing === "new" ? undefined : editing} onClose={() => setEditing(null)} />}
    </>
  );
}
