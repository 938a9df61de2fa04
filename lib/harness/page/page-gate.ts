import { stringify } from "yaml";
import type { ParaafClient } from "@/lib/sdk/index";
import { checkCatalogue } from "../gate/check-catalogue";
import type { AgentGate } from "../gate/gate";
import { localGate } from "../gate/local-gate";
import { serverGate } from "../gate/server-gate";
import { PAGE_PROVIDER, PAGE_RULES, PAGE_TOOLS } from "./shipped";

export const PAGE_RULES_SOURCE = stringify({ rules: PAGE_RULES }, { aliasDuplicateObjects: false });

const CURE =
  `An admin must import the output of "paraaf agent --print-tools" as the provider ${PAGE_PROVIDER}, ` +
  'and add that of "paraaf agent --print-rules" to the rules.';

/** With a client it never falls back on judging in process: the server may have rules of its own. */
export async function pageGate(client: ParaafClient | undefined): Promise<AgentGate> {
  if (!client) return localGate(PAGE_PROVIDER, PAGE_RULES_SOURCE);
  const server = { client, provider: PAGE_PROVIDER, cure: CURE };
  await checkCatalogue(server, PAGE_TOOLS);
  return serverGate(server);
}
