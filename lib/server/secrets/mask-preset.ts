import type { Preset } from "@/lib/contract/preset";
import { MASKED } from "@/lib/contract/secret";
import { leavesAt, secretPlaces } from "@/lib/core/secrets/secret-places";
import type { Store } from "../db/connection";
import { holding } from "../presets/check-preset";
import { readMask } from "./read-masks";
import { secrecyOf, secretSettingsOf } from "./secrecy";

/** The user's consent is a quote from a call, and can hold any secret of that call. The same preset if it holds none. */
export async function maskPreset(store: Store, preset: Preset): Promise<Preset> {
  const secret = await secretSettingsOf(store);
  if (!secret) return preset;
  const { slot, value, consent } = preset;
  const secrecy = secrecyOf(secret, { ...preset, agent: null });
  const tests = (["index", "key"] as const).map((digits) => secretPlaces(secrecy, holding(slot, value, digits)));
  const isSecret = leavesAt(slot, value).some(({ pointer }) => tests.some((test) => test(pointer)));
  const mask = consent ? await readMask(store, consent.execution) : null;
  if (!isSecret && !mask) return preset;
  return {
    ...preset,
    value: isSecret ? MASKED : (mask?.value(value) ?? value),
    consent: consent && { ...consent, quote: mask?.text(consent.quote) ?? MASKED },
  };
}
