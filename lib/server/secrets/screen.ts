// The last step of every reply. It goes by keys, not by routes, so a new field or route is masked until it is listed here.
import type { Caller, LinkHolder } from "@/lib/contract/access";
import { isJsonObject, sameJson, type Json, type JsonObject } from "@/lib/contract/json";
import { covers } from "@/lib/core/pointers";
import type { Mask } from "@/lib/core/secrets/mask";
import type { App } from "../app";
import { hiddenAmong } from "../teams/visibility";
import { numberOffers } from "./number-offers";
import { readMasks, type CallMask } from "./read-masks";

/** What the agent or a person gave, in any shape. No key inside it means anything to Paraaf. */
const CONTENT = new Set(["value", "values", "draft", "arguments", "result", "record", "row", "previous", "removed"]);
/** The same, where places point into it. */
const MARKED_CONTENT = new Set(["json", "items", "state"]);
/** Names, times and the catalogue's words. A client acts on them, and they hold no value of a call. */
const PLAIN = new Set(
  `id slot url status tool provider agent user conversation createdAt updatedAt notBefore expiresAt claimedAt erasedAt
   at voidedAt savedAt digest unknowns unconfirmed added opened closed list kind source searched code owner rule rules
   approvedBy escalate answer answeredBy by actor groups viewers preset execution type cause verdict engine finding stages stage
   recorded replayed before after format locale timeZone language words fields field rights sum within`.split(/\s+/),
);

const EXECUTION_ID = /^exe_\w+$/;

function isContent(key: string, value: Json, inCall: boolean): boolean {
  return CONTENT.has(key) || (inCall && MARKED_CONTENT.has(key) && typeof value !== "string");
}

function idIn(value: Json | undefined): string | undefined {
  return typeof value === "string" && EXECUTION_ID.test(value) ? value : undefined;
}

/** The executions that a reply shows, and those that it only refers to. */
function collect(value: Json, inCall: boolean, found: { shown: Set<string>; named: Set<string> }): void {
  if (Array.isArray(value)) for (const item of value) collect(item, inCall, found);
  if (!isJsonObject(value)) return;
  const [shown, named] = [idIn(value.id), idIn(value.execution)];
  if (shown) found.shown.add(shown);
  if (named) found.named.add(named);
  for (const [key, field] of Object.entries(value)) if (!isContent(key, field, inCall)) collect(field, inCall, found);
}

interface Call extends CallMask {
  id: string;
}

interface Screens extends Pick<App, "signer"> {
  hidden: ReadonlySet<string>;
  masks: ReadonlyMap<string, Call>;
}

/** A slot's `candidates`, or its `choices` on the user's page. */
function offersIn(slot: JsonObject, screened: JsonObject, mask: Mask): JsonObject {
  const key = slot.candidates ? "candidates" : "choices";
  const [offers, shown] = [slot[key], screened[key]] as (JsonObject[] | undefined)[];
  if (!offers || !shown) return {};
  // Beside a `field` they are the members of its enum, and a mask among those would say which one is the secret.
  if (slot.field) return { [key]: offers };
  const offered = offers.map(({ value = null }) => value);
  const values = numberOffers(mask, offered, slot.value ?? slot.draft);
  return { [key]: shown.map((offer, position) => ({ ...offer, value: values[position] ?? null })) };
}

/** Two masks look alike, so a page needs another way to see that a slot has changed under it. */
function marked(slot: JsonObject, screened: JsonObject, call: Call, { signer }: Screens): JsonObject {
  const isMasked = !sameJson(slot.value, screened.value) || !sameJson(slot.draft, screened.draft);
  return {
    ...screened,
    ...(call.mask && offersIn(slot, screened, call.mask)),
    ...(call.slots.has(String(slot.id)) && { secret: true }),
    ...(isMasked && { masked: signer.mac("masked", JSON.stringify([call.id, slot.id, slot.value, slot.draft])) }),
  };
}

function screenField(key: string, value: Json, call: Call | undefined, screens: Screens): Json | undefined {
  const mask = call?.mask;
  if (CONTENT.has(key)) return mask ? mask.value(value) : value;
  if (isContent(key, value, call !== undefined)) return mask ? mask.inPlace(value) : value;
  if (key === "details" && isJsonObject(value) && !idIn(value.execution)) return mask ? mask.inPlace(value) : value;
  // A slot's `state` is a word of Paraaf's, and the form's `execution` is the whole call.
  const isPlain = key === "state" || (PLAIN.has(key) && !(isJsonObject(value) && (value.id ?? value.slot)));
  return isPlain ? value : screenValue(value, call, screens);
}

/** Undefined for what names a call that the viewer does not see. */
function screenValue(value: Json, outer: Call | undefined, screens: Screens): Json | undefined {
  if (typeof value === "string") return outer?.mask?.text(value) ?? value;
  if (Array.isArray(value))
    return value.map((item) => screenValue(item, outer, screens)).filter((item) => item !== undefined);
  if (!isJsonObject(value)) return value;
  if (screens.hidden.has(idIn(value.id) ?? idIn(value.execution) ?? "")) return undefined;
  const call = screens.masks.get(idIn(value.id) ?? "") ?? outer;
  // What a limit has added up of a secret field is that secret, and those of other calls.
  if (typeof value.sum === "string" && [...(call?.slots ?? [])].some((slot) => covers(String(value.sum), slot)))
    return undefined;
  const screened: JsonObject = {};
  for (const [key, field] of Object.entries(value)) {
    const shown = field === undefined ? undefined : screenField(key, field, call, screens);
    if (shown !== undefined) screened[key] = shown;
  }
  return call && typeof value.id === "string" ? marked(value, screened, call, screens) : screened;
}

/**
 * Masks the secrets of each execution in a reply, and leaves out whatever names one that the viewer does not see.
 * `subject` is the execution that the whole reply is about. An agent gets only its own calls, and all of them.
 */
export async function screen<Body>(app: App, viewer: Caller | LinkHolder, body: Body, subject?: string): Promise<Body> {
  if (viewer.type === "key" && viewer.role === "agent") return body;
  const found = { shown: new Set(subject === undefined ? [] : [subject]), named: new Set<string>() };
  collect(body as Json, subject !== undefined, found);
  const others = [...new Set([...found.shown, ...found.named])].filter((id) => id !== subject);
  const hidden = viewer.type === "user" ? new Set(others) : await hiddenAmong(app.db, viewer, others);
  const masks = new Map([...(await readMasks(app.db, [...found.shown]))].map(([id, mask]) => [id, { id, ...mask }]));
  if (hidden.size + masks.size === 0) return body;
  return screenValue(body as Json, masks.get(subject ?? ""), { hidden, masks, signer: app.signer }) as Body;
}
