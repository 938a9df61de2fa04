import type { LinkHolder } from "@/lib/contract/access";
import type { UserForm } from "@/lib/contract/user-form";
import { describeFields } from "@/lib/core/checklist/describe-fields";
import { describeUserForm } from "@/lib/core/user-form/describe-user-form";
import type { App } from "../app";
import { readJudgedDefinition } from "../catalogue/read-definition";
import { loadExecution } from "../executions/load-execution";
import { statusAt } from "../executions/stored";

export async function readUserForm(app: App, holder: LinkHolder): Promise<UserForm> {
  const stored = await loadExecution(app.db, holder, holder.execution);
  const { row, judged } = stored;
  const status = statusAt(row, new Date().toISOString());
  const definition = status === "pending" ? await readJudgedDefinition(app.db, stored) : null;
  const fields = definition && judged ? describeFields(definition, judged) : {};
  return { judgement: row.judgement, ...describeUserForm(judged, status, fields) };
}
