// The yardstick: a plain Next route handler that does one Prisma insert or one read, with every commit synced.
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { PrismaClient } from "../../../../../.generated/prisma/sqlite/client";

async function connect() {
  const prisma = new PrismaClient({
    adapter: new PrismaBetterSqlite3({ url: `file:${process.env.BASELINE_DATABASE}` }),
  });
  await prisma.$queryRaw`PRAGMA journal_mode = WAL`;
  await prisma.$queryRaw`PRAGMA synchronous = FULL`;
  await prisma.$executeRaw`CREATE TABLE "LedgerRecord" ("seq" INTEGER PRIMARY KEY, "salt" TEXT, "content" TEXT)`;
  return prisma;
}

let connection;
let last = 0;

export async function POST(request) {
  const prisma = await (connection ??= connect());
  const content = JSON.stringify(await request.json());
  return Response.json(await prisma.ledgerRecord.create({ data: { seq: ++last, content } }), { status: 201 });
}

export async function GET(request) {
  const prisma = await (connection ??= connect());
  const seq = Number(new URL(request.url).searchParams.get("seq"));
  return Response.json(await prisma.ledgerRecord.findUniqueOrThrow({ where: { seq } }));
}
