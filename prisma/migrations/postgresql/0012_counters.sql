-- The counters by UTC day wait here until the first start has counted again from the ledger.
ALTER TABLE "Counter" RENAME TO "DailyCounter";
ALTER INDEX "Counter_pkey" RENAME TO "DailyCounter_pkey";

CREATE TABLE "Counter" (
  "quarter" INTEGER NOT NULL,
  "shadow" INTEGER NOT NULL,
  "agent" TEXT NOT NULL,
  "tool" TEXT NOT NULL,
  "metric" TEXT NOT NULL,
  "key" TEXT NOT NULL,
  "count" INTEGER NOT NULL,
  PRIMARY KEY ("shadow", "metric", "quarter", "agent", "tool", "key")
);
