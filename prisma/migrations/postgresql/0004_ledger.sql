CREATE INDEX "ExecutionTag_executionSeq_idx" ON "ExecutionTag" ("executionSeq");
