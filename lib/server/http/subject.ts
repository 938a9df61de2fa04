import type { Caller, LinkHolder } from "@/lib/contract/access";
import type { App } from "../app";
import { noSuchExecution } from "../executions/load-execution";
import { hiddenAmong } from "../teams/visibility";
import type { Match } from "./router";

/** The execution that a request is about, if it is about one. */
export function subjectOf({ pattern, params }: Match, caller: Caller | LinkHolder | null): string | undefined {
  if (caller?.type === "user") return caller.execution;
  return pattern.startsWith("/api/v1/executions/{id}") ? params.get("id") : undefined;
}

/** Another team's call is answered as one that does not exist. */
export async function requireVisible(app: App, caller: Caller | LinkHolder | null, subject?: string): Promise<void> {
  if (subject === undefined || caller?.type !== "person") return;
  if ((await hiddenAmong(app.db, caller, [subject])).size > 0) throw noSuchExecution(subject);
}
