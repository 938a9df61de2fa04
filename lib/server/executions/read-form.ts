import type { Caller } from "@/lib/contract/access";
import type { Form } from "@/lib/contract/form";
import { describeFields } from "@/lib/core/checklist/describe-fields";
import { indexConversation } from "@/lib/core/lookup/index-conversation";
import { recordsOfIds } from "@/lib/core/lookup/records/records-of-ids";
import { parentOf } from "@/lib/core/pointers";
import { withBriefsMarked } from "@/lib/core/request/briefs";
import { standingRemovals } from "@/lib/core/slots/removed-rows";
import { changesSinceApproval } from "@/lib/core/steps/changes-since-approval";
import { readMessages } from "@/lib/formats/messages/read-messages";
import type { App } from "../app";
import { readJudgedDefinition } from "../catalogue/read-definition";
import { checking } from "../ledger/is-authentic";
import { loadMessages } from "../messages/load-messages";
import { loadToShow } from "./load-checked";
import { isJudgement } from "./stored";
import { viewExecution } from "./view-execution";
import { withRights } from "./with-rights";

export async function readForm(app: App, caller: Caller, id: string): Promise<Form> {
  const stored = await loadToShow(checking(app), caller, id);
  const { judged, records } = stored;
  const execution = withRights(viewExecution(app, stored, caller), caller);
  const definition = await readJudgedDefinition(app.db, stored);
  const fields = definition && judged ? describeFields(definition, judged) : {};
  const blocks = withBriefsMarked(readMessages(await loadMessages(app.db, judged?.messages ?? null)), judged?.facts);
  const omissions =
    judged?.facts.approvals.filter(({ kind, voidedAt }) => kind === "omission" && voidedAt === null) ?? [];
  const removals = judged ? standingRemovals(judged.facts) : [];
  const past = records
    .filter(isJudgement)
    .map(({ type, judged }) => ({ judgement: judged.judgement, isReview: type === "reviewed" }));
  const ownReview = records.findLast(({ type, actor }) => type === "reviewed" && actor.name === caller.name);
  return {
    execution,
    tool: definition && { title: definition.title ?? definition.name, description: definition.description ?? "" },
    fields,
    ...(judged
      ? recordsOfIds(execution.slots, fields, indexConversation(blocks, judged.facts))
      : { records: [], unrecorded: [] }),
    blocks,
    state: judged?.facts.state ?? {},
    locale: judged?.facts.locale ?? null,
    timeZone: judged?.facts.timeZone ?? null,
    ...changesSinceApproval(past),
    removedRows: removals.map(({ slot, value, by }) => ({ list: parentOf(slot), row: value, by })),
    ownReview: ownReview?.row.judgement ?? null,
    omitted: omissions.map(({ slot, by }) => ({ slot, by })),
  };
}
