CREATE TABLE "MessageNode" (
  "thread" TEXT NOT NULL,
  "hash" TEXT NOT NULL,
  "content" TEXT NOT NULL,
  PRIMARY KEY ("thread", "hash")
);

CREATE TABLE "WriteProbe" (
  "id" INTEGER NOT NULL PRIMARY KEY,
  "filler" TEXT NOT NULL
);

DROP INDEX "Execution_status_expiresAt_idx";
CREATE INDEX "Execution_status_expiresAt_tool_idx" ON "Execution" ("status", "expiresAt", "tool");
