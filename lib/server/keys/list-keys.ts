import type { Key } from "@/lib/contract/access";
import type { App } from "../app";
import { viewKey } from "./view-key";

export async function listKeys(app: App): Promise<Key[]> {
  return (await app.db.prisma.apiKey.findMany({ orderBy: { id: "desc" } })).map(viewKey);
}
