import type { Caller } from "@/lib/contract/access";
import type { JsonObject } from "@/lib/contract/json";
import type { App } from "../app";
import { loadMessages } from "../messages/load-messages";
import { loadExecution } from "./load-execution";
import { requireWhole } from "./stored";

/** The messages that were judged, as the agent sent them. */
export async function readConversation(app: App, caller: Caller, id: string): Promise<JsonObject[]> {
  const { judged } = requireWhole(await loadExecution(app.db, caller, id));
  return loadMessages(app.db, judged.messages);
}
