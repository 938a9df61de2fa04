// The shipped rules, on what the hook says of a real folder.
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import type { JsonObject } from "@/lib/contract/json";
import { judge } from "@/lib/core/judge";
import { parseRules } from "@/lib/core/rules/parse-rules";
import { caseOf } from "@/lib/core/testing/cases";
import { builtInRules, builtInTools } from "./built-in";
import { workspaceOf } from "./workspace";

const home = mkdtempSync(join(tmpdir(), "paraaf-workspace-"));
const project = join(home, "app");
const { tools } = JSON.parse(builtInTools());
const { rules } = parseRules(builtInRules());

beforeAll(() => {
  vi.stubEnv("CLAUDE_PROJECT_DIR", project);
  for (const folder of ["app/src", "app/settings", "elsewhere/deep"])
    mkdirSync(join(home, folder), { recursive: true });
  symlinkSync(join(home, "elsewhere/deep"), join(project, "src/out"));
  symlinkSync(join(home, "elsewhere/missing"), join(project, "dangling"));
  symlinkSync(join(project, "settings"), join(project, ".claude"));
});
afterAll(() => {
  vi.unstubAllEnvs();
  rmSync(home, { recursive: true });
});

function judged(tool_name: string, draft: JsonObject, { said = "Add a dark mode.", cwd = project } = {}) {
  const state = workspaceOf({ hook_event_name: "PreToolUse", session_id: "s", cwd, tool_name, tool_input: draft });
  const definition = tools.find(({ name }) => name === tool_name);
  const c = caseOf({ tool: definition, draft, state, intent: {}, turns: [{ user: said }] });
  return judge({ ...c, tool: { provider: "claude-code", definition }, rules });
}
const writing = (file_path: string, more = {}) => judged("Write", { file_path, content: "x" }, more);

test.each([
  "git status",
  "git diff --stat HEAD~1 -- src",
  "git add -A",
  "npm test 2>&1 | tail -20",
  "cd src && ls -la",
  `grep -rn "dark mode" 'src'`,
  "go test -v ./...",
  `grep -E 'a.*[bc]?' "src/[id]" src/a\\*`,
  "pytest -q tests/test_theme.py >/dev/null",
])("`%s` runs unasked", (command) => {
  expect(["Bash", "Monitor"].map((tool) => judged(tool, { command }).verdict)).toEqual(["cleared", "cleared"]);
});

test.each([
  ...["git push", "git commit -m x", "rm -rf build", "git -c core.pager=sh status", "npm publish", "git statusx", ""],
  ...["git status && rm -r src", "git status; git push", "npm test | sh", "git status\nrm x", "npm test & rm x"],
  ...["git status $(rm x)", "git status `rm x`", 'ls "$HOME"', "ls <(rm x)", "(git push)", "ls {a,..}", "ls .*"],
  ...[
    "git status > src/a",
    "git status >&src/a",
    "PATH=src git status",
    "ls 'open",
    "if ls; then ls; fi",
    "cd",
    "cd -",
  ],
  ...[
    "cat ../elsewhere/x",
    "cat ~/x",
    "cd src && cat out/x",
    "cd .. && ls",
    "git diff --output=../x",
    "git log -o../x",
  ],
  ...["cat src/ou?/x", "cd src/o* && npm test", "git log --output src/[o]ut/x", `ls "src"/*/x`, "git diff *"],
  ...["cd missing; cd src; git diff --output=out/x", "cd settings/.. | cd src; cat out/x", "cd src;".repeat(9)],
  ...["grep -rf/etc/passwd src", "git diff -pO../x", "grep -nf.env src"],
  ...["git diff --output=src/theme.ts", "git log -1 --format=x '--output' package.json"],
  ...["git diff --output=.claude/settings.json", "go test -exec rm", "pytest --basetemp=src", "'git status'"],
])("`%s` waits", (command) => {
  expect(["Bash", "Monitor"].map((tool) => judged(tool, { command }).verdict)).toEqual(["pending", "pending"]);
});

test("PowerShell, a socket, leaving the sandbox and a folder outside the project all wait", () => {
  const calls = [
    judged("PowerShell", { command: "git status" }),
    judged("Monitor", { ws: { url: "wss://example.com" } }),
    judged("Bash", { command: "git status", dangerouslyDisableSandbox: true }),
    judged("Bash", { command: "npm test" }, { cwd: home }),
  ];
  expect(calls.map(({ verdict }) => verdict)).toEqual(Array(4).fill("pending"));
});

test.each(["src/theme.ts", "new/folder/a.md", "src/../README.md"])("a write to %s runs unasked", (path) => {
  expect(writing(`${project}/${path}`).verdict).toBe("cleared");
});

test.each([
  ...["../elsewhere/x", "../app-2/x", "src/out/x", "src/out/../x", "dangling", "missing/../src/out/x"],
  ...[".claude/settings.json", "settings/settings.json", ".git/hooks/pre-commit", "src/.env", ".mcp.json"],
])("a write to %s waits", (path) => {
  expect(writing(`${project}/${path}`).verdict).toBe("pending");
});

test("a stop holds a routine call, until the user says what to do next", () => {
  const path = join(project, "src/theme.ts");
  expect(writing(path, { said: "Add a dark mode. No, wait." }).verdict).toBe("pending");
  expect(writing(path, { said: "Add a dark mode. No, wait. Add a light one." }).verdict).toBe("cleared");
});

test.each([
  ["Put the key in .env", ".env", "instruction"],
  ["Update ./src/.env, please", "src/.env", "instruction"],
  ["See @src/.env", "src/.env", "instruction"],
  ["Update src/.env", ".env", null],
  ["Update .ENV", ".env", null],
])("after %j the source of %s under the working folder is %s", (said, path, source) => {
  const { slots } = writing(join(project, path), { said });
  expect(slots.find(({ id }) => id === "/file_path")?.source).toBe(source);
});
