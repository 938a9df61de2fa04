import { z } from "zod";
import { listGaps } from "@/lib/server/catalogue/list-gaps";
import { writeGapReport } from "@/lib/server/catalogue/write-gap-report";
import { allow } from "@/lib/server/http/permissions";
import { route, TextReply } from "@/lib/server/http/route";

export const GET = route({
  summary: "Download a provider's gaps as Markdown, to send to them",
  permission: allow.allButAgents,
  reply: z.string(),
  replyAsText: ["text/markdown"],
  async handle({ app, param }) {
    const provider = param("name");
    const report = writeGapReport(provider, await listGaps(app, provider));
    return new TextReply("text/markdown; charset=utf-8", [report], `gap-report-${provider}.md`);
  },
});
