import type { Delivery, DeliveryQuery } from "@/lib/contract/notification";
import type { App } from "../app";
import { viewDelivery } from "./outbox";

/** Newest first. */
export async function listDeliveries(app: App, { channel, limit }: DeliveryQuery): Promise<Delivery[]> {
  const rows = await app.db.prisma.delivery.findMany({
    where: { channelId: channel },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    take: limit,
  });
  return rows.map(viewDelivery);
}
