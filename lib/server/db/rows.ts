export type {
  ApiKey as KeyRow,
  Channel as ChannelRow,
  Delivery as DeliveryRow,
  Execution as ExecutionRow,
  LedgerEntry as EntryRow,
  LedgerHead as HeadRow,
  LedgerRecord as RecordRow,
  MessageRun as MessageRunRow,
  Preset as PresetRow,
  Prisma,
  User as UserRow,
} from "@/.generated/prisma/sqlite/client";
