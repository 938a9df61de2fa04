import type { z } from "zod";
import { localeSchema, timeZoneSchema } from "@/lib/contract/submission";
import { nameSchema } from "@/lib/contract/text";
import type { Requester } from "@/lib/mcp/settings";
import { ParaafClient } from "@/lib/sdk/client/client";
import type { WaitingOptions } from "./agent-options";

const AGENT_SETTINGS = {
  PARAAF_URL: "Paraaf's address, such as http://127.0.0.1:3000",
  PARAAF_API_KEY: "an agent key, which an admin makes in the console under Settings",
};

export function checkedOption(flag: string, schema: z.ZodType<string>, value: string): string {
  const fault = schema.safeParse(value).error?.issues[0];
  if (fault) throw new Error(`${flag} cannot be ${JSON.stringify(value)}. ${fault.message}.`);
  return value;
}

/** With few retries, because a model's client is waiting. */
export function agentClient(): ParaafClient {
  const missing = Object.entries(AGENT_SETTINGS).filter(([name]) => !process.env[name]?.trim());
  if (missing.length > 0) throw new Error(missing.map(([name, value]) => `Set ${name} to ${value}.`).join(" "));
  return new ParaafClient({ retries: 2 });
}

export function requesterOf({ user, locale }: WaitingOptions): Requester {
  return {
    user: user === undefined ? undefined : checkedOption("--user", nameSchema, user),
    locale: locale === undefined ? undefined : checkedOption("--locale", localeSchema, locale),
    timeZone: timeZoneSchema.safeParse(new Intl.DateTimeFormat().resolvedOptions().timeZone).data,
  };
}
