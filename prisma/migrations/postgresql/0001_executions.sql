CREATE TABLE "LedgerEntry" (
  "seq" INTEGER NOT NULL PRIMARY KEY,
  "at" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "subject" TEXT NOT NULL,
  "recordHash" TEXT NOT NULL,
  "previousHash" TEXT NOT NULL,
  "hash" TEXT NOT NULL,
  "seal" TEXT NOT NULL
);
CREATE INDEX "LedgerEntry_subject_seq_idx" ON "LedgerEntry" ("subject", "seq");

CREATE TABLE "LedgerRecord" (
  "seq" INTEGER NOT NULL PRIMARY KEY,
  "salt" TEXT,
  "content" TEXT
);

CREATE TABLE "LedgerHead" (
  "id" INTEGER NOT NULL PRIMARY KEY,
  "seq" INTEGER NOT NULL,
  "hash" TEXT NOT NULL,
  "signature" TEXT,
  "settings" TEXT NOT NULL
);

CREATE TABLE "Execution" (
  "seq" INTEGER NOT NULL PRIMARY KEY,
  "id" TEXT NOT NULL,
  "agent" TEXT NOT NULL,
  "tool" TEXT NOT NULL,
  "provider" TEXT,
  "user" TEXT,
  "conversation" TEXT,
  "shadow" INTEGER NOT NULL,
  "idempotencyKey" TEXT,
  "requestHash" TEXT NOT NULL,
  "status" TEXT NOT NULL,
  "judgement" INTEGER NOT NULL,
  "judgementSeq" INTEGER NOT NULL,
  "lastSeq" INTEGER NOT NULL,
  "waitingFor" TEXT,
  "createdAt" TEXT NOT NULL,
  "updatedAt" TEXT NOT NULL,
  "openedAt" TEXT NOT NULL,
  "notBefore" TEXT,
  "expiresAt" TEXT,
  "claimedAt" TEXT,
  "claimKeyHash" TEXT,
  "erasedAt" TEXT
);
CREATE UNIQUE INDEX "Execution_id_key" ON "Execution" ("id");
CREATE UNIQUE INDEX "Execution_idempotencyKey_agent_key" ON "Execution" ("idempotencyKey", "agent");
CREATE INDEX "Execution_status_seq_idx" ON "Execution" ("status", "seq");
CREATE INDEX "Execution_status_expiresAt_idx" ON "Execution" ("status", "expiresAt");
CREATE INDEX "Execution_agent_seq_idx" ON "Execution" ("agent", "seq");
CREATE INDEX "Execution_tool_seq_idx" ON "Execution" ("tool", "seq");
CREATE INDEX "Execution_user_seq_idx" ON "Execution" ("user", "seq");
CREATE INDEX "Execution_conversation_seq_idx" ON "Execution" ("conversation", "seq");
CREATE INDEX "Execution_createdAt_idx" ON "Execution" ("createdAt");

CREATE TABLE "ExecutionTag" (
  "tag" TEXT NOT NULL,
  "executionSeq" INTEGER NOT NULL,
  PRIMARY KEY ("tag", "executionSeq")
);

CREATE TABLE "Approval" (
  "executionId" TEXT NOT NULL,
  "position" INTEGER NOT NULL,
  "kind" TEXT NOT NULL,
  "slot" TEXT NOT NULL,
  "value" TEXT NOT NULL,
  "by" TEXT NOT NULL,
  "at" TEXT NOT NULL,
  "voidedAt" TEXT,
  "adoptedDraft" BOOLEAN NOT NULL,
  PRIMARY KEY ("executionId", "position")
);

CREATE TABLE "MessageRun" (
  "hash" TEXT NOT NULL PRIMARY KEY,
  "parent" TEXT,
  "thread" TEXT NOT NULL,
  "length" INTEGER NOT NULL,
  "messages" TEXT NOT NULL
);
CREATE INDEX "MessageRun_thread_idx" ON "MessageRun" ("thread");

CREATE TABLE "Presence" (
  "executionId" TEXT NOT NULL,
  "email" TEXT NOT NULL,
  "seenAt" TEXT NOT NULL,
  PRIMARY KEY ("executionId", "email")
);

CREATE TABLE "ToolVersion" (
  "provider" TEXT NOT NULL,
  "name" TEXT NOT NULL,
  "version" INTEGER NOT NULL,
  "definition" TEXT NOT NULL,
  "acceptedAt" TEXT NOT NULL,
  "acceptedBy" TEXT NOT NULL,
  "retiredAt" TEXT,
  PRIMARY KEY ("provider", "name", "version")
);

CREATE TABLE "Proposal" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "provider" TEXT NOT NULL,
  "name" TEXT NOT NULL,
  "definition" TEXT NOT NULL,
  "proposedAt" TEXT NOT NULL,
  "proposedBy" TEXT NOT NULL
);
CREATE UNIQUE INDEX "Proposal_provider_name_key" ON "Proposal" ("provider", "name");

CREATE TABLE "RulesVersion" (
  "version" INTEGER NOT NULL PRIMARY KEY,
  "source" TEXT NOT NULL,
  "savedAt" TEXT NOT NULL,
  "savedBy" TEXT NOT NULL
);

CREATE TABLE "Preset" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "provider" TEXT NOT NULL,
  "tool" TEXT NOT NULL,
  "slot" TEXT NOT NULL,
  "value" TEXT NOT NULL,
  "user" TEXT,
  "consentedBy" TEXT NOT NULL,
  "consent" TEXT,
  "createdAt" TEXT NOT NULL,
  "withdrawnAt" TEXT
);
CREATE INDEX "Preset_provider_tool_user_idx" ON "Preset" ("provider", "tool", "user");

CREATE TABLE "ApiKey" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "name" TEXT NOT NULL,
  "role" TEXT NOT NULL,
  "hash" TEXT NOT NULL,
  "hint" TEXT NOT NULL,
  "createdAt" TEXT NOT NULL,
  "revokedAt" TEXT
);
CREATE UNIQUE INDEX "ApiKey_hash_key" ON "ApiKey" ("hash");

CREATE TABLE "User" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "name" TEXT NOT NULL,
  "email" TEXT NOT NULL,
  "emailVerified" BOOLEAN NOT NULL,
  "image" TEXT,
  "role" TEXT NOT NULL,
  "groups" TEXT NOT NULL,
  "disabled" BOOLEAN NOT NULL,
  "createdAt" TIMESTAMP(3) NOT NULL,
  "updatedAt" TIMESTAMP(3) NOT NULL
);
CREATE UNIQUE INDEX "User_email_key" ON "User" ("email");

CREATE TABLE "Session" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "token" TEXT NOT NULL,
  "userId" TEXT NOT NULL,
  "expiresAt" TIMESTAMP(3) NOT NULL,
  "ipAddress" TEXT,
  "userAgent" TEXT,
  "createdAt" TIMESTAMP(3) NOT NULL,
  "updatedAt" TIMESTAMP(3) NOT NULL
);
CREATE UNIQUE INDEX "Session_token_key" ON "Session" ("token");
CREATE INDEX "Session_userId_idx" ON "Session" ("userId");

CREATE TABLE "Account" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "accountId" TEXT NOT NULL,
  "providerId" TEXT NOT NULL,
  "userId" TEXT NOT NULL,
  "password" TEXT,
  "accessToken" TEXT,
  "refreshToken" TEXT,
  "idToken" TEXT,
  "accessTokenExpiresAt" TIMESTAMP(3),
  "refreshTokenExpiresAt" TIMESTAMP(3),
  "scope" TEXT,
  "createdAt" TIMESTAMP(3) NOT NULL,
  "updatedAt" TIMESTAMP(3) NOT NULL
);
CREATE INDEX "Account_userId_idx" ON "Account" ("userId");

CREATE TABLE "Verification" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "identifier" TEXT NOT NULL,
  "value" TEXT NOT NULL,
  "expiresAt" TIMESTAMP(3) NOT NULL,
  "createdAt" TIMESTAMP(3) NOT NULL,
  "updatedAt" TIMESTAMP(3) NOT NULL
);
CREATE INDEX "Verification_identifier_idx" ON "Verification" ("identifier");

INSERT INTO "LedgerHead" ("id", "seq", "hash", "settings") VALUES (1, 0, '', '');
