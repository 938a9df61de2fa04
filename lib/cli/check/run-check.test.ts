import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { runSuggest } from "../suggest/run-suggest";
import { Progress } from "./progress";
import { runCheck, type CheckOptions } from "./run-check";

const folder = mkdtempSync(join(tmpdir(), "paraaf-check-"));
afterAll(() => rmSync(folder, { recursive: true }));

const properties = { guest: { type: "string" }, day: { type: "string", format: "date" } };
const tool = { name: "invite", inputSchema: { type: "object", required: ["guest"], properties } };
const call = (id: string, guest: string, more = {}) => ({
  id,
  tool,
  arguments: { guest },
  messages: [{ role: "user", content: 'Invite Zoë right now for tomorrow. 😀 "[{\\' }],
  intent: { action: "Invite", timing: "right now" },
  ...more,
});
const CALLS = [call("said", "Zoë"), call("guessed", "Bram")];
const VERDICTS = ["said cleared", "guessed pending"];
const lines = (calls: object[]) => calls.map((each) => JSON.stringify(each)).join("\n");

function collector(onWrite = () => {}) {
  const stream = Object.assign(new Writable(), { text: "" });
  stream._write = (chunk, _, done) => {
    stream.text += chunk;
    onWrite();
    done();
  };
  return stream;
}

async function check(input: string | Buffer | Buffer[], options: CheckOptions = { json: true }, file = "-") {
  const [stdout, stderr] = [collector(), collector()];
  const stdin = Readable.from(Array.isArray(input) ? input : [Buffer.from(input)]);
  const code = await runCheck(file, options, { stdin, stdout, stderr });
  const results = options.json
    ? stdout.text
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line))
    : [];
  const verdicts = results.map(({ id, status, error }) => `${id} ${status ?? error}`);
  return { code, stdout: stdout.text, stderr: stderr.text, results, verdicts };
}

const FORMS: [string, Buffer][] = [
  ["JSON Lines", Buffer.from(lines(CALLS))],
  ["a BOM, CRLF and blank lines", Buffer.from(`\uFEFF\r\n${lines(CALLS).replace("\n", "\r\n \r\n")}\r\n`)],
  ["CR", Buffer.from(lines(CALLS).replace("\n", "\r"))],
  ["an array on one line", Buffer.from(JSON.stringify(CALLS))],
  ["an indented array", Buffer.from(`\uFEFF${JSON.stringify(CALLS, null, 2)}`)],
  ["indented objects", Buffer.from(CALLS.map((each) => JSON.stringify(each, null, 2)).join("\n"))],
  ["UTF-16LE", Buffer.from(`\uFEFF${lines(CALLS)}`, "utf16le")],
  ["UTF-16BE without a BOM", Buffer.from(JSON.stringify(CALLS), "utf16le").swap16()],
];

describe("input", () => {
  test.each(FORMS)("reads %s, wherever the chunks break", async (_, bytes) => {
    expect(await check(bytes)).toMatchObject({ code: 0, verdicts: VERDICTS, stderr: "" });
    expect((await check([...bytes].map((byte) => Buffer.of(byte)))).verdicts).toEqual(VERDICTS);
  });

  test("says when a call for later may run", async () => {
    const messages = [{ role: "user", content: "Invite Zoë in 20 minutes." }];
    const intent = { action: "Invite", timing: "in 20 minutes" };
    const log = lines([call("a", "Zoë", { messages, intent, now: "2027-06-15T09:00:00Z" })]);
    expect((await check(log)).results).toMatchObject([{ status: "cleared", notBefore: "2027-06-15T09:20:00.000Z" }]);
    expect((await check(log, {})).stdout).toContain("not before   2027-06-15T09:20:00.000Z");
  });

  test("reads a file, an OpenAI definition, and arguments as JSON text", async () => {
    const openAi = { type: "function", function: { name: "invite", parameters: tool.inputSchema } };
    writeFileSync(
      join(folder, "calls"),
      lines([call("a", "", { tool: openAi, arguments: '{"guest":"Zoë"}', extra: 1 })]),
    );
    expect((await check("", { json: true }, join(folder, "calls"))).verdicts).toEqual(["a cleared"]);
  });

  test("answers a line before the next has come", async () => {
    let heard: () => void;
    const answered = new Promise<void>((resolve) => (heard = resolve));
    const stdout = collector(() => stdout.text.includes("said") && heard());
    async function* stdin() {
      yield Buffer.from(`${JSON.stringify(CALLS[0])}\n`);
      await answered;
    }
    expect(await runCheck("-", { json: true }, { stdin: stdin(), stdout, stderr: collector() })).toBe(0);
  });
});

describe("rules", () => {
  function withRules(source: string | Buffer) {
    writeFileSync(join(folder, "rules.yaml"), source);
    return { json: true, rules: join(folder, "rules.yaml") };
  }

  test("apply, by the line's agent too", async () => {
    const source = "\uFEFFrules:\r\n  - { id: closed, agent: night-bot, deny: No guests at night }\r\n";
    const calls = [call("night", "Zoë", { agent: "night-bot" }), call("day", "Zoë", { agent: "day-bot" })];
    const { verdicts } = await check(lines(calls), withRules(Buffer.from(source, "utf16le")));
    expect(verdicts).toEqual(["night blocked", "day cleared"]);
  });

  const MOMENTS = [
    "2031-05-01T12:00:00+02:00",
    "2031-05-01 12:00:00+02",
    "2031-05-01T04:30:00.000-0530",
    "2031-05-01 10:00:00 UTC",
  ];
  test.each(MOMENTS)("have a clock only where the line gives one: %s", async (now) => {
    const source = `rules:\n  - { id: open, require: "now == timestamp('2031-05-01T10:00:00Z')" }`;
    const calls = [call("a", "Zoë", { now }), call("b", "Zoë")];
    expect((await check(lines(calls), withRules(source))).verdicts).toEqual(["a cleared", "b pending"]);
  });

  test("can look the intent up, as the report advises", async () => {
    const log = lines([call("old", "Zoë", { intent: null })]);
    const [advice] = /(?<=rules\.yaml:\n).*/.exec((await check(log, {})).stdout)!;
    expect((await check(log, withRules(advice))).verdicts).toEqual(["old cleared"]);
  });

  test("that are not valid are named by line, and nothing is judged", async () => {
    const result = await check(lines(CALLS), withRules("rules:\n  - { id: a, denny: no }\n  - { deny: no }"));
    expect(result).toMatchObject({ code: 2, stdout: "" });
    expect(result.stderr).toMatch(/^Cannot use .*rules\.yaml\. .*\n( {2}Line 2, .*\n)+ {2}Line 3, .*\n$/);
  });
});

describe("faults", () => {
  test.each([
    ['{"tool": ', /^2 line 2: Not valid JSON at position 9/],
    ["[1]", /^2 line 2: Expected an object/],
    [lines([call("x", "Zoë", { tool: "invite" })]), /^x line 2: At \/tool: Expected a whole definition/],
    [lines([call("x", "Zoë", { tool: { ...tool, inputSchema: { type: "thing" } } })]), /^x line 2: At \/tool: /],
    [lines([call("x", "Zoë", { now: "2031-05-01 12:00" })]), /^x line 2: At \/now: Expected an instant with its zone/],
    [lines([call("x", "N")]).replace('"N"', "1234567890123456789"), /^x line 2: At \/arguments\/guest: This number/],
    [lines([call("x", "a".repeat(8 * 2 ** 20))]), /line 2: It is larger than 8 MiB/],
    [Buffer.from('{"id":"x","note":"Zoë"}', "latin1"), /line 2: It holds bytes that are not UTF-8/],
  ])("names bad line %#, and goes on", async (bad, expected) => {
    const { code, verdicts } = await check(
      Buffer.concat([`${lines([CALLS[0]])}\n`, bad, `\n${lines([CALLS[1]])}`].map(Buffer.from)),
    );
    expect([code, ...verdicts]).toEqual([2, VERDICTS[0], expect.stringMatching(expected), VERDICTS[1]]);
  });

  test("names a bad element of an array, and an array that is cut off", async () => {
    const { code, verdicts } = await check(`[${lines([CALLS[0]])},\n{"a": nope},\n7,\n${lines([CALLS[1]])},\n`);
    expect(code).toBe(2);
    expect(verdicts).toEqual([
      VERDICTS[0],
      expect.stringContaining("call 2, line 2: Not valid JSON"),
      expect.stringContaining("call 3, line 3: Expected an object"),
      VERDICTS[1],
      expect.stringContaining("cut off"),
    ]);
  });

  test("says why a whole file cannot be used", async () => {
    expect(await check("", {}, join(folder, "none"))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("no such file"),
    });
    expect(await check("", {}, folder)).toMatchObject({ code: 2, stderr: expect.stringContaining("folder") });
    expect(await check(gzipSync(lines(CALLS)))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("compressed"),
    });
    expect(await check("\n")).toMatchObject({ code: 0, stderr: "There are no calls in standard input.\n" });
  });

  test("damaged bytes give an exit code that fits the output, never a crash", async () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
    const property = fc.asyncProperty(fc.constantFrom(...FORMS), edits, async ([, original], changes) => {
      const bytes = Buffer.from(original);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      const { code, results, stderr } = await check(bytes);
      expect(code).toBe(results.some(({ error }) => error) || stderr.startsWith("Cannot") ? 2 : 0);
    });
    await fc.assert(property, { seed: 7, numRuns: 200 });
  });
});

describe("the report", () => {
  test("shows each open slot with its reason, and totals by tool", async () => {
    const { stdout } = await check(lines([...CALLS, call("old", "Zoë", { intent: null }), { id: "bad" }]), {});
    expect(stdout).toMatch(/^cleared {2}invite \(line 1, id said\)\npending {2}invite \(line 2, id guessed\)\n/);
    expect(stdout).toMatch(/unknown +\/guest {2}draft "Bram"\n {15}\S/);
    expect(stdout).toMatch(/not logged +intent:action, intent:timing/);
    expect(stdout).toMatch(/\ninvite +3 +1 +2 +0 +1 {2}\/guest \(1\)\n/);
    expect(stdout).toContain("1 of 4 could not be read.");
  });

  test("warns of a message that was not understood", async () => {
    const input = lines([call("odd", "Zoë", { messages: [{ from: "human", value: "Invite Zoë" }] })]);
    expect((await check(input, {})).stdout).toMatch(/warning +Message 0 holds something that Paraaf cannot read/);
    expect((await check(input)).results[0].warnings).toMatchObject([{ code: "not_understood" }]);
  });

  test("lets no control character through, and loses none in JSON", async () => {
    const nasty = "\u001b[2J\u009b\u202e\r\u{e0041}";
    const input = lines([call(nasty, nasty, { arguments: { guest: nasty, [nasty]: 1 } })]);
    const [report, json] = [await check(input, {}), await check(input)];
    expect((report.stdout + json.stdout).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
    expect(report.stdout).toContain("\\u001b[2J\\u009b\\u202e");
    expect(json.results[0].id).toBe(nasty);
  });

  test("has a progress bar on a terminal only, and only once it has taken a while", () => {
    let now = 0;
    const [terminal, pipe] = [Object.assign(collector(), { isTTY: true }), collector()];
    const bars = [terminal, pipe].map((stream) => new Progress(stream, 1000, () => now));
    for (const bar of bars) bar.show(100, 1);
    now = 600;
    for (const bar of bars) bar.show(500, 12);
    expect([terminal.text, pipe.text]).toEqual([`\r\x1b[K[${"#".repeat(15)}${"-".repeat(15)}] 50%  12 calls`, ""]);
  });
});

describe("tests for rules", () => {
  const rules = join(folder, "tested.yaml");
  writeFileSync(rules, "rules:\n  - { id: known, require: \"args.guest in ['Zoë', 7]\" }\n");

  test("a status that was not expected gives exit code 1, and a word that is no status 2", async () => {
    const expecting = (expected) => check(lines([call("a", "Zoë", { expected }), CALLS[1]]), {});
    expect(await expecting("cleared")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("As expected: 1 of 1."),
    });
    expect(await expecting("blocked")).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/MISMATCH +expected blocked/),
    });
    expect(await expecting("clear")).toMatchObject({ code: 2, stdout: expect.stringContaining("At /expected") });
    expect((await expecting({ answer: 42 })).code).toBe(0);
  });

  test("a broken rule shows what it read, and a slip in the rules is named", async () => {
    const { stdout, stderr } = await check(lines([call("a", "Invite")]), { rules });
    expect(stdout).toContain('args.guest: "Invite"');
    expect(stderr).toContain("The rules, line 2: args.guest is a text and 7 is a number");
  });

  test("a misspelt tool is named where --tools says which there are", async () => {
    const [misspelt, tools] = [join(folder, "misspelt.yaml"), join(folder, "listed.json")];
    writeFileSync(
      misspelt,
      "rules:\n  - { id: a, tool: invit, deny: Closed }\n  - { id: b, tool: ban, deny: Closed }\n",
    );
    writeFileSync(tools, JSON.stringify([tool, { ...tool, name: "ban" }]));
    expect((await check(lines(CALLS), { rules: misspelt })).stderr).toBe("");
    expect((await check(lines(CALLS), { rules: misspelt, tools })).stderr).toBe(
      'The rules, line 2: No tool in the catalogue matches "invit". Did you mean "invite"?\n',
    );
  });

  test("a rule that asks a person says what it lacked", async () => {
    const asking = join(folder, "asking.yaml");
    writeFileSync(asking, "rules:\n  - { id: a, require: observed.get_room.free, otherwise: ask }\n");
    const { stdout } = await check(lines(CALLS), { rules: asking });
    expect(stdout).toContain("It cannot be checked: there is no get_room.");
  });

  test("suggest prints rules under which the log clears, and names a line that it left out", async () => {
    const log = lines([call("a", "Zoë", { intent: undefined })]);
    const [stdout, stderr] = [collector(), collector()];
    expect(await runSuggest("-", {}, { stdin: Readable.from([Buffer.from(`${log}\n{}`)]), stdout, stderr })).toBe(2);
    expect(stderr.text).toContain("Left out (line 2)");
    writeFileSync(join(folder, "suggested.yaml"), stdout.text);
    expect((await check(log, { json: true, rules: join(folder, "suggested.yaml") })).verdicts).toEqual(["a cleared"]);
  });

  test("suggest says that it could not read a message", async () => {
    const log = lines([call("a", "Zoë", { messages: [{ role: "guest", content: "Invite Zoë." }] }), call("b", "Zoë")]);
    const [stdout, stderr] = [collector(), collector()];
    expect(await runSuggest("-", {}, { stdin: Readable.from([Buffer.from(log)]), stdout, stderr })).toBe(0);
    expect(stderr.text).toContain("Before 1 call stands a message that Paraaf cannot read");
  });
});
