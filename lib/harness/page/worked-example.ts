import type { JsonObject } from "@/lib/contract/json";
import type { Message } from "../messages";
import { ALL_GREEN } from "./page-job";
import { FINISH, WRITE_FILE } from "./shipped";

const PAGE = `<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<title>Tea</title>
</head>
<body>
<h1>Tea</h1>
<p>Green tea steeps for two minutes.</p>
</body>
</html>
`;

function round(id: string, name: string, args: JsonObject, result: string): Message[] {
  return [
    { role: "assistant", content: "", calls: [{ id, name, arguments: args }] },
    { role: "tool", callId: id, content: result },
  ];
}

/** A small model copies a form more readily than it follows a description. */
export const WORKED_EXAMPLE: readonly Message[] = [
  { role: "user", content: "Make tea.html, a page about tea." },
  ...round("example01", WRITE_FILE.name, { path: "tea.html", content: PAGE }, `Wrote tea.html. ${ALL_GREEN}`),
  ...round("example02", FINISH.name, {}, "Finished."),
  { role: "assistant", content: "Done.", calls: [] },
];
