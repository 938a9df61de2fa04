"use client";

import { useState, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { faultAt } from "@/components/api/api-error";
import { FormDialog } from "@/components/ui/dialog";
import { Field, Input } from "@/components/ui/field";
import { formText } from "@/components/ui/form-text";
import { QueryState } from "@/components/ui/states";
import { Checklist, tickedAs, type Ticks } from "./checklist";
import { PersonMarks } from "./marks";
import { changePerson, usePeople, usePeopleMutation } from "./queries";

/** A group exists by its members, so saving one changes each person who joins or leaves. */
export function GroupDialog({ group, onClose }: { group?: string; onClose: () => void }): ReactNode {
  const t = useTranslations("people.group");
  const people = usePeople();
  const [ticks, setTicks] = useState<Ticks>(new Map());
  const save = usePeopleMutation(async (form: HTMLFormElement) => {
    const name = group ?? formText(form, "name").trim();
    if (group === undefined && ticks.size === 0) throw new Error(t("needsMember"));
    // Those who join go first, so that a group whose members are all replaced never ceases to exist.
    for (const id of tickedAs(ticks, true)) await changePerson(id, { join: [name] });
    for (const id of tickedAs(ticks, false)) await changePerson(id, { leave: [name] });
  }, onClose);

  return (
    <FormDialog title={group ?? t("add")} action={t("save")} mutation={save} onSubmit={save.mutate} onClose={onClose}>
      {group === undefined && (
        <Field label={t("name")} hint={t("nameHint")} error={faultAt(save.error, "/join")}>
          <Input name="name" autoComplete="off" required />
        </Field>
      )}
      <fieldset className="min-w-0">
        <legend className="mb-2 font-medium">{t("members")}</legend>
        <QueryState query={people}>
          {(items) => (
            <Checklist
              ticks={ticks}
              onChange={setTicks}
              options={items.map((person) => ({
                value: person.id,
                stored: group !== undefined && person.groups.includes(group),
                label: (
                  <span>
                    {person.email} <PersonMarks person={person} />
                  </span>
                ),
              }))}
            />
          )}
        </QueryState>
      </fieldset>
    </FormDialog>
  );
}
