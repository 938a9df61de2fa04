import type { Words } from "./words";

/** What an id can be the id of. */
export type IdKind =
  | "account"
  | "booking"
  | "build"
  | "channel"
  | "commit"
  | "contract"
  | "customer"
  | "document"
  | "employee"
  | "event"
  | "flight"
  | "folder"
  | "group"
  | "invoice"
  | "item"
  | "message"
  | "order"
  | "payment"
  | "product"
  | "project"
  | "pullRequest"
  | "quote"
  | "shipment"
  | "supplier"
  | "ticket"
  | "user";

/** The nouns for each kind, in the user's words and in the names of fields. */
export type Kinds = Record<IdKind, Words>;
