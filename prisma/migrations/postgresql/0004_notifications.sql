CREATE TABLE "Channel" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "type" TEXT NOT NULL,
  "events" TEXT NOT NULL,
  "settings" TEXT NOT NULL,
  "createdAt" TEXT NOT NULL
);

CREATE TABLE "Delivery" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "channelId" TEXT NOT NULL,
  "event" TEXT NOT NULL,
  "subject" TEXT NOT NULL,
  "summary" TEXT,
  "recipient" TEXT,
  "state" TEXT NOT NULL,
  "attempts" INTEGER NOT NULL,
  "result" TEXT,
  "createdAt" TEXT NOT NULL,
  "dueAt" TEXT
);
CREATE INDEX "Delivery_channelId_dueAt_idx" ON "Delivery" ("channelId", "dueAt");
CREATE INDEX "Delivery_createdAt_idx" ON "Delivery" ("createdAt");

CREATE TABLE "Reminder" (
  "executionId" TEXT NOT NULL PRIMARY KEY,
  "dueAt" TEXT NOT NULL
);
CREATE INDEX "Reminder_dueAt_idx" ON "Reminder" ("dueAt");
