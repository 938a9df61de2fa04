import { signInRefusalSchema, type SignInRefusal } from "@/lib/contract/access";

/** Why the visit to the provider, from which the browser has just come back, led to nothing. */
export function returnedRefusal(): SignInRefusal | undefined {
  return signInRefusalSchema.safeParse(new URLSearchParams(location.search).get("error")).data;
}
