import { writeFileSync } from "node:fs";
import { routes } from "@/.generated/routes";
import { describeApi } from "@/lib/server/http/describe-api";

writeFileSync("docs/openapi.json", `${JSON.stringify(describeApi(routes), null, 2)}\n`);
