import { reviewPreviewSchema } from "@/lib/contract/form";
import { reviewSchema } from "@/lib/contract/review";
import { previewReview } from "@/lib/server/executions/review-execution";
import { allow } from "@/lib/server/http/permissions";
import { route } from "@/lib/server/http/route";

export const POST = route({
  summary: "See what a review would lead to, without storing it",
  permission: allow.reviewers,
  body: reviewSchema,
  reply: reviewPreviewSchema,
  handle: ({ app, caller, param, body }) => previewReview(app, caller, param("id"), body),
});
