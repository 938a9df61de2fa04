import { expect, test } from "vitest";
import { annexJsonSchema } from "./annex";
import { PRINCIPLES } from "./principles";

test("the Python SDK shows a model the same words. `vitest -u` writes them again", async () => {
  const shared = { principles: PRINCIPLES, annex: annexJsonSchema(true) };
  await expect(`${JSON.stringify(shared, null, 2)}\n`).toMatchFileSnapshot("../../sdk-python/src/paraaf/model.json");
});
