CREATE INDEX "Execution_claimed_idx" ON "Execution" ("tool", "claimedAt") WHERE "claimedAt" IS NOT NULL;
CREATE INDEX "Execution_claimed_agent_idx" ON "Execution" ("agent", "tool", "claimedAt") WHERE "claimedAt" IS NOT NULL;
CREATE INDEX "Execution_claimed_user_idx" ON "Execution" (lower("user"), "tool", "claimedAt") WHERE "claimedAt" IS NOT NULL;
CREATE INDEX "Execution_claimed_conversation_idx" ON "Execution" ("conversation", "tool", "claimedAt") WHERE "claimedAt" IS NOT NULL;
