CREATE TABLE "UserLink" (
  "hash" TEXT NOT NULL PRIMARY KEY,
  "executionId" TEXT NOT NULL
);
