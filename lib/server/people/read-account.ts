import type { Account } from "@/lib/contract/access";
import type { App } from "../app";
import { isLinked } from "./admit-person";
import { passwordHashOf } from "./passwords";

export async function readAccount({ db, config: { oidc } }: App, id: string): Promise<Account> {
  return {
    hasPassword: (await passwordHashOf(db, id)) !== null,
    ...(oidc && !(await isLinked(db, oidc.issuer, id)) && { connectTo: oidc.name }),
  };
}
