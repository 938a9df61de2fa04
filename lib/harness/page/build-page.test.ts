import { existsSync, linkSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runScript } from "../testing/run-script";
import { call, finish, MODES, page, prefillOf, scratchFolder, write, type Line } from "../testing/scripted-endpoint";
import { MAX_FILE_BYTES } from "./shipped";

const GOOD = page("<h1>Hallo</h1>");
const UNCLOSED = page("<div>Hallo");
const good = write("pagina.html", GOOD);
const unclosed = write("pagina.html", UNCLOSED);
const NO_AIDS = { aids: { example: false, prefill: false } };

describe.each(MODES)("in %s mode", (mode) => {
  test("a model that is right the first time finishes in two steps", async () => {
    const run = await runScript(mode, [good, finish]);
    expect(run).toMatchObject({ finished: true, steps: 2, red: [], gateHeld: true, listing: ["pagina.html"] });
    expect(run.read("pagina.html")).toBe(GOOD);
    const path = mode === "raw" ? "/v1/completions" : "/v1/chat/completions";
    expect(run.requests).toMatchObject(Array(2).fill({ path, temperature: 0, stream: false }));
  });

  test("a model mends its page after feedback", async () => {
    const run = await runScript(mode, [write("pagina.html", "<html><body><div>Hoi</body></html>"), good, finish]);
    for (const fault of ["<!DOCTYPE html>", "one <head>", "<div> on line 1 is not closed", "exactly: Hallo"]) {
      expect(run.requests[1]!.told).toContain(fault);
    }
    expect(run).toMatchObject({ finished: true, steps: 3 });
    expect(run.read("pagina.html")).toBe(GOOD);
  });

  test("a model that apologises for ever spends the budget", async () => {
    const run = await runScript(mode, ["Sorry, I cannot do that."], NO_AIDS);
    expect(run).toMatchObject({ finished: false, steps: 12, listing: [] });
    expect(run.requests).toHaveLength(12);
    expect(run.requests[1]!.told).toMatch(/^Error: Your reply had no tool call.*Call write_file/);
    expect(run.requests[1]!.told).not.toContain("Sorry");
  });

  test("a model that copies its own file is told so, and warms up until the budget ends", async () => {
    const run = await runScript(mode, [unclosed], { steps: 5 });
    expect(run).toMatchObject({ finished: false, statuses: ["succeeded", "repeat", "repeat", "repeat", "repeat"] });
    expect(run.requests.map(({ temperature }) => temperature)).toEqual([0, 0, 0.3, 0.8, 0.8]);
    expect(run.requests[2]!.told).toMatch(/identical to your last write[^]*<div> on line 2 is not closed/);
  });

  test("the temperature falls back after a new reply, and an earlier page may be written again", async () => {
    const run = await runScript(mode, [good, good, unclosed, good, finish]);
    expect(run.requests.map(({ temperature }) => temperature)).toEqual([0, 0, 0.3, 0, 0.3]);
    expect(run.finished).toBe(true);
  });

  test("finish is refused with nothing written or a red check, whatever the model claims", async () => {
    const green = { written: true, doctype: true, structure: true, balance: true, requirements: true };
    const run = await runScript(mode, [finish, unclosed, call("finish", { state: green, ...green }), good, finish]);
    expect(run.statuses).toEqual(["blocked", "succeeded", "blocked", "succeeded", "succeeded"]);
    expect(run.requests[1]!.told).toContain("Nothing is written yet");
    expect(run.requests[3]!.told).toContain("<div> on line 2 is not closed");
  });

  test("broken JSON, an unknown tool and an empty reply go back as errors", async () => {
    const broken = { name: "write_file", json: '{"path": "pagina.html" "content": "x"}' };
    const run = await runScript(mode, [broken, call("delete_file"), "", good, finish]);
    expect(run.requests[1]!.told).toContain(`at position ${mode === "raw" ? 59 : 23}: comma expected`);
    expect(run.requests[2]!.told).toContain('no tool "delete_file". The tools are: write_file, finish.');
    expect(run.requests[3]!.told).toContain("Your reply was empty");
    expect(run).toMatchObject({ finished: true, steps: 5 });
  });

  test("no path leaves the folder, even if the task names it", async () => {
    const base = scratchFolder();
    const [dir, outside] = [join(base, "site"), join(base, "outside")];
    for (const folder of [dir, outside]) mkdirSync(folder);
    const kept = join(outside, "kept.html");
    writeFileSync(kept, "kept");
    symlinkSync(outside, join(dir, "door"));
    symlinkSync(kept, join(dir, "link.html"));
    symlinkSync(join(outside, "new.html"), join(dir, "dangling.html"));
    linkSync(kept, join(dir, "hard.html"));
    const refused = ["../outside/a.html", join(outside, "b.html"), "door/c.html", "link.html", "dangling.html"];
    const paths = [...refused, "hard.html"];
    const script = paths.map((path) => write(path, GOOD));
    const run = await runScript(mode, script, { dir, task: `Make ${paths.join(" and ")}`, steps: paths.length });
    expect(run.statuses).toEqual([...refused.map(() => "blocked"), "succeeded"]);
    expect(run.requests[1]!.told).toContain("it leaves the folder");
    expect(readdirSync(outside)).toEqual(["kept.html"]);
    expect([readFileSync(kept, "utf8"), run.read("hard.html")]).toEqual(["kept", GOOD]);
  });

  test("a wrong file name is refused, and only the task can vouch for one", async () => {
    // In turn: a guess, the same after feedback has quoted it, the example's, a requirement's, the default, none.
    const wrong = ["page.html", "page.html", "tea.html", "about.html", "index.html", undefined, "Pagina.html"];
    const script = [...wrong.map((path) => write(path, GOOD)), write("./pagina.html", page("about.html")), finish];
    const run = await runScript(mode, script, { required: ["about.html"] });
    for (const { told } of run.requests.slice(1, wrong.length + 1)) expect(told).toContain("Use pagina.html.");
    expect(run).toMatchObject({ finished: true, listing: ["pagina.html"] });
  });

  test("a task that names no file gets the default", async () => {
    const run = await runScript(mode, [write("page.html", GOOD), write(undefined, GOOD), finish], { task: "Say hi" });
    expect(run.requests[1]!.told).toContain("Use index.html.");
    expect(run).toMatchObject({ finished: true, listing: ["index.html"] });
  });

  test("each of several calls gets one result, and none runs after finish", async () => {
    const run = await runScript(mode, [
      [finish, good],
      [good, finish, unclosed],
    ]);
    expect(run.statuses).toEqual(["blocked", "succeeded", "repeat", "succeeded", "invalid"]);
    expect(run.read("pagina.html")).toBe(GOOD);
  });
});

test("results name their calls by ids that differ, whatever ids the model gives", async () => {
  const { requests } = await runScript("chat", [[finish, good], finish], NO_AIDS);
  const [, , asked, ...results] = requests[1]!.messages;
  expect(asked!.tool_calls!.map(({ id }) => id)).toEqual(["same", "call00002"]);
  expect(results.map((result) => result.tool_call_id)).toEqual(["same", "call00002"]);
});

test("a file that was already there, or has changed since, does not count as written", async () => {
  const dir = scratchFolder();
  writeFileSync(join(dir, "pagina.html"), GOOD);
  const changeThenFinish: Line = (response) => {
    writeFileSync(join(dir, "pagina.html"), page("Hallo, from an editor"));
    response.end(JSON.stringify({ choices: [{ message: { tool_calls: [{ function: { name: "finish" } }] } }] }));
  };
  const run = await runScript("chat", [finish, good, changeThenFinish, good, finish], { dir });
  expect(run.statuses).toEqual(["blocked", "succeeded", "blocked", "succeeded", "succeeded"]);
});

test("content must be text within the size limit, and nothing else is an argument", async () => {
  const script = [
    write("pagina.html", "é".repeat(MAX_FILE_BYTES / 2 + 1)),
    call("write_file", { path: "pagina.html", content: ["<html>"] }),
    call("write_file", { path: "pagina.html", content: GOOD, state: "green" }),
  ];
  const run = await runScript("chat", script, { steps: 3 });
  expect(run.passages.map(({ text }) => text)).toEqual(
    ["larger than 200000 bytes", "as one string", "Leave out state"].map((part) => expect.stringContaining(part)),
  );
  expect(run.listing).toEqual([]);
});

test("the prefill starts with a write, and steers to the failing file while a check is red", async () => {
  const { requests } = await runScript("raw", [unclosed, good, finish]);
  const steered = '<tool_call>\n{"name": "write_file", "arguments": {"path": "pagina.html", "content":';
  const opening = '<tool_call>\n{"name": "write_file", "arguments": {"path":';
  expect(requests.map(prefillOf)).toEqual([opening, steered, "<tool_call>\n"]);
  expect(requests[0]!.prompt).toContain("tea.html");
  expect(requests[0]!.stop!.join()).not.toContain("tool");
});

test("each aid can be switched off", async () => {
  const { requests } = await runScript("raw", [unclosed, good, finish], NO_AIDS);
  expect(requests.map(prefillOf)).toEqual(["", "", ""]);
  expect(requests[0]!.prompt).not.toContain("tea.html");
});

test("no sequence of replies finishes with a red check", async () => {
  // Each is the good page with one known fault, so the oracle is equality and shares nothing with the checks.
  const faulty = [UNCLOSED, page("Hoi"), GOOD.slice(16), GOOD.replace("<head>", ""), `${GOOD}<!--`, ""];
  const paths = fc.constantFrom("pagina.html", "pagina.html", "sub/twee.html", "page.html", "../uit.html");
  const contents = fc.oneof(fc.constant(GOOD), fc.constantFrom(...faulty));
  const calls = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(paths, contents).map(([path, content]) => write(path, content)) },
    { weight: 3, arbitrary: fc.constantFrom(finish, call("finish", { state: { balance: true } })) },
    fc.record({ name: fc.constantFrom("write_file", "other"), json: fc.oneof(fc.json(), fc.string()) }),
  );
  const lines = fc.oneof({ weight: 5, arbitrary: fc.array(calls, { minLength: 1, maxLength: 3 }) }, fc.string());
  const endings = { finished: 0, spent: 0 };
  const property = fc.asyncProperty(
    fc.constantFrom(...MODES),
    fc.array(lines, { minLength: 1, maxLength: 6 }),
    async (mode, script) => {
      const base = scratchFolder();
      const dir = join(base, "site");
      const run = await runScript(mode, script, {
        dir,
        task: "Maak pagina.html en sub/twee.html",
        steps: script.length,
      });
      endings[run.finished ? "finished" : "spent"]++;
      expect(run.gateHeld).toBe(true);
      expect(readdirSync(base)).toEqual(["site"]);
      expect(run.listing).not.toContain("page.html");
      if (!run.finished) return;
      const onDisk = ["pagina.html", "sub/twee.html"].filter((path) => existsSync(join(dir, path))).map(run.read);
      expect(onDisk).toContain(GOOD);
      // The required text need stand in one page only.
      for (const content of onDisk) expect([GOOD, page("Hoi")]).toContain(content);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 150 });
  expect(Math.min(endings.finished, endings.spent)).toBeGreaterThan(10);
});
