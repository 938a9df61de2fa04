-- In the shape that rate-limiter-flexible expects. Unlogged, since a count that is lost in a crash does no harm.
CREATE UNLOGGED TABLE "RateLimit" (
  "key" VARCHAR(255) PRIMARY KEY,
  "points" INTEGER NOT NULL DEFAULT 0,
  "expire" BIGINT
);
