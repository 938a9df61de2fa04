import type { Key, KeyRole } from "@/lib/contract/access";
import type { KeyRow } from "../db/rows";

export function viewKey({ hash, role, ...key }: KeyRow): Key {
  return { ...key, role: role as KeyRole };
}
