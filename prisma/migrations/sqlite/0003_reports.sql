CREATE TABLE "Counter" (
  "day" TEXT NOT NULL,
  "shadow" INTEGER NOT NULL,
  "metric" TEXT NOT NULL,
  "key" TEXT NOT NULL,
  "count" INTEGER NOT NULL,
  PRIMARY KEY ("shadow", "metric", "day", "key")
) WITHOUT ROWID;
