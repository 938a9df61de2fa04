import { expect, test } from "vitest";
import { decodeFile } from "./decode-file";

const text = '["café"]';

test.each([
  ["UTF-8", Buffer.from(text), text],
  ["UTF-8 with a byte order mark", Buffer.from(`\uFEFF${text}`), text],
  ["UTF-16 LE", Buffer.from(`\uFEFF${text}`, "utf16le"), text],
  ["UTF-16 BE", Buffer.from(`\uFEFF${text}`, "utf16le").swap16(), text],
  ["Latin-1", Buffer.from(text, "latin1"), null],
])("a file in %s", (_, bytes, decoded) => {
  expect(decodeFile(bytes)).toBe(decoded);
});
