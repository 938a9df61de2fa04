"use client";

import { Plus, Users } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page";
import { EmptyState, QueryState } from "@/components/ui/states";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import { groupNames } from "@/lib/contract/access";
import { GroupDialog } from "./group-dialog";
import { GroupName, PersonMarks } from "./marks";
import { useGroups, usePeople } from "./queries";

export function GroupsScreen(): ReactNode {
  const t = useTranslations("people");
  const ui = useTranslations("ui");
  const groups = useGroups();
  const [editing, setEditing] = useState<{ name?: string } | null>(null);
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
      {t("group.add")}
    </Button>
  );
  const head = [t("group.name"), t("group.members"), ui("actions")].map((name) => (
    <Th key={name} className="last:text-right">
      {name}
    </Th>
  ));
  return (
    <>
      <PageHeader title={t("groups")} description={t("group.description")} actions={groups.data && add} />
      <QueryState query={groups}>
        {(list) => {
          const names = groupNames(list);
          return names.length === 0 ? (
            <EmptyState icon={Users} title={t("group.none")} description={t("group.noneDetail")} />
          ) : (
            <Table label={t("groups")} head={head}>
              {names.map((name) => (
                <Tr key={name}>
                  <Td className="font-medium">
                    <GroupName name={name} among={names} />
                  </Td>
                  <Td className="text-soft">
                    {list.withoutMembers.includes(name) ? (
                      <Badge tone="warn">{t("group.noMembers")}</Badge>
                    ) : (
                      <Members group={name} />
                    )}
                  </Td>
                  <Td className="text-right">
                    <Button size="sm" aria-label={t("editOf", { name })} onClick={() => setEditing({ name })}>
                      {t("edit")}
                    </Button>
                  </Td>
                </Tr>
              ))}
            </Table>
          );
        }}
      </QueryState>
      {editing && <GroupDialog group={editing.name} onClose={() => setEditing(null)} />}
    </>
  );
}

function Members({ group }: { group: string }): ReactNode {
  const members = usePeople().data?.filter(({ groups }) => groups.includes(group));
  return (
    <ul className="flex flex-wrap gap-x-4 gap-y-1">
      {members?.map((person) => (
        <li key={person.id}>
          {person.email} <PersonMarks person={person} />
        </li>
      ))}
    </ul>
  );
}
