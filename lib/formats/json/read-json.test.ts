import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ParaafError } from "@/lib/contract/errors";
import { jsonInText } from "./json-in-text";
import { readJson } from "./read-json";

const SEEDED = { seed: 7, numRuns: 500 };

function faultOf(text: string, exact?: string[]) {
  try {
    readJson(text, exact);
  } catch (error) {
    if (!(error instanceof ParaafError)) throw error;
    return { code: error.code, pointer: error.more.errors?.[0]?.pointer, message: error.message };
  }
  return null;
}

describe("readJson", () => {
  test.each([
    ['{"arguments":{"ids":[1,9007199254740993]}}', "unsafe_number", "/arguments/ids/1"],
    ['{"arguments":{"a/b":0.10000000000000000001}}', "unsafe_number", "/arguments/a~1b"],
    ['{"value":1e999}', "unsafe_number", "/value"],
    ['{"value":1e-999}', "unsafe_number", "/value"],
    ['{"answers":[{},{"value":{"a":1,"\\u0061":1}}]}', "duplicate_key", "/answers/1/value/a"],
    ['{"user":"a","user":"b"}', "duplicate_key", "/user"],
    ['{"argument\\u0073":{"a":1,"a":2}}', "duplicate_key", "/arguments/a"],
    ['{"arguments":{"note":"\\\\\\ud800"}}', "lone_surrogate", "/arguments/note"],
    ['{"arguments":{"\\udc00":1}}', "lone_surrogate", "/arguments/\uFFFD"],
  ])("refuses %s", (text, code, pointer) => {
    expect(faultOf(text)).toMatchObject({ code, pointer });
  });

  test.each([
    "19.99",
    "1.50",
    "-0",
    "0.0e5",
    "1E21",
    "9007199254740992",
    "0.30000000000000004",
    "100.000000000000000000",
  ])("takes %s, which a double keeps", (literal) =>
    expect(readJson(`{"value":${literal}}`)).toEqual({ value: Number(literal) }),
  );

  test("keeps the digits of a long integer in a source, and rounds it elsewhere", () => {
    const id = "1234567890123456789";
    expect(readJson(`{"messages":[${id},"${id}"],"other":${id},"state":{"a":-${id}},"huge":1e999}`)).toEqual({
      messages: [id, id],
      other: Number(id),
      state: { a: `-${id}` },
      huge: "1e999",
    });
  });

  test("is strict only under the keys that are named", () => {
    expect(faultOf('{"messages":[{"a":"\\ud800","a":2}],"arguments":{"a":{"x":1},"b":{"x":"😀"}}}')).toBeNull();
    expect(faultOf('{"arguments":{"a":1,"a":2}}', ["draft"])).toBeNull();
    expect(faultOf('{"draft":{"a":1,"a":2}}', ["draft"])?.code).toBe("duplicate_key");
  });

  test("keeps __proto__ as a key of its own", () => {
    expect(JSON.stringify(readJson('{"arguments":{"__proto__":{"a":1}}}'))).toBe('{"arguments":{"__proto__":{"a":1}}}');
  });

  test("says where the syntax breaks", () => {
    expect(faultOf('{\n"a": 1,\n}')?.message).toBe(
      "Not valid JSON at position 10 (line 3, column 1): property name expected.",
    );
    expect(faultOf(" ")?.message).toContain("empty");
  });

  test("takes 64 levels, and refuses more without overflowing the stack", () => {
    const nested = (levels: number) => "[".repeat(levels) + "]".repeat(levels);
    expect(faultOf(nested(64))).toBeNull();
    for (const text of [nested(65), nested(100_000), '{"a":'.repeat(100_000)]) {
      expect(faultOf(text)?.code).toBe("limit_exceeded");
    }
  });

  test("reads what JSON.stringify writes as JSON.parse does", () => {
    const property = fc.property(fc.jsonValue({ maxDepth: 5 }), fc.nat(2), (value, indent) => {
      const text = JSON.stringify({ arguments: value, messages: value }, null, indent);
      expect(readJson(text)).toEqual(JSON.parse(text));
    });
    fc.assert(property, SEEDED);
  });

  test("calls a damaged text invalid exactly when JSON.parse does", () => {
    const noise = fc.constantFrom(...'{}[]",:\\ \n0e-/u', "");
    const property = fc.property(fc.json({ maxDepth: 3 }), fc.nat(), noise, (json, at, char) => {
      const text = json.slice(0, at % json.length) + char + json.slice((at % json.length) + 1);
      if (faultOf(text)?.code === "invalid_json") expect(() => JSON.parse(text)).toThrow();
      else expect(() => JSON.parse(text)).not.toThrow();
    });
    fc.assert(property, SEEDED);
  });
});

describe("jsonInText", () => {
  test.each([
    [' {"id": 1234567890123456789, "n": "7"}\n', { id: "1234567890123456789", n: "7" }],
    ["```json\n[1.5]\n```", [1.5]],
    ["12345678901234567891", "12345678901234567891"],
    ["007", undefined],
    ['The mail says {"iban": "NL01"}', undefined],
    ["[".repeat(65) + "]".repeat(65), undefined],
  ])("reads %s", (text, expected) => expect(jsonInText(text)).toEqual(expected));
});
