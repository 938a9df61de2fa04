import type { Words } from "./words";

/** What an id can be the id of. */
export type IdKind =
  | "account"
  | "application"
  | "booking"
  | "build"
  | "channel"
  | "claim"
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
  | "policy"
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
