CREATE TABLE "Audience" (
  "executionSeq" INTEGER NOT NULL,
  "group" TEXT NOT NULL,
  "basis" TEXT NOT NULL,
  PRIMARY KEY ("executionSeq", "group")
) WITHOUT ROWID;
CREATE INDEX "Audience_group_executionSeq_idx" ON "Audience" ("group", "executionSeq");

CREATE TABLE "Escalation" (
  "executionId" TEXT NOT NULL PRIMARY KEY,
  "dueAt" TEXT NOT NULL
);
CREATE INDEX "Escalation_dueAt_idx" ON "Escalation" ("dueAt");

ALTER TABLE "Channel" ADD COLUMN "name" TEXT;
ALTER TABLE "Channel" ADD COLUMN "teams" TEXT NOT NULL DEFAULT '[]';
ALTER TABLE "Channel" ADD COLUMN "agents" TEXT NOT NULL DEFAULT '[]';
