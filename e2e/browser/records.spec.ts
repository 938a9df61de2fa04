import { expect } from "@playwright/test";
import { slotOf, user } from "../support/shop";
import { expectAccessible } from "./axe";
import { button, openAs, slotOn, test, withShop } from "./console";

const shop = withShop();

const lookUp = (name: string, args: object, result: object) => [
  {
    role: "assistant",
    tool_calls: [{ id: name, type: "function", function: { name, arguments: JSON.stringify(args) } }],
  },
  { role: "tool", tool_call_id: name, content: JSON.stringify(result) },
];
const lamp = (id: string, colour: string) => ({ item_id: id, options: { colour, size: "large" }, price: 40 });

async function swap(said: string) {
  const properties = { order_id: { type: "string" }, item_id: { type: "string" } };
  await shop.addTools({
    name: "swap_item",
    description: "[confirm] It is final",
    inputSchema: { type: "object", properties },
  });
  const messages = [
    user(`Swap the lamp ${said} right now. Any bright colour is fine.`),
    ...lookUp("get_customer", {}, { email: "ann@example.com", orders: ["W-100", "W-200"] }),
    ...lookUp(
      "get_order",
      { order_id: "W-200" },
      { order_id: "W-200", status: "delivered", items: [{ name: "Desk lamp" }] },
    ),
    ...lookUp("get_product", {}, { name: "Desk lamp", variants: [lamp("L-71", "grey"), lamp("L-72", "orange")] }),
  ];
  const intent = { action: "Swap the lamp", timing: "right now" };
  return shop.submit({ tool: "swap_item", arguments: { order_id: "W-200", item_id: "L-71" }, messages, intent });
}

for (const said of ["that I got", "of order W-200"]) {
  test(`with "the lamp ${said}", the order's own record is on its row and above the button`, async ({ page }) => {
    await openAs(page, shop.olga, (await swap(said)).url);
    await expect(slotOn(page, "/order_id")).toContainText("status delivereditems Desk lamp");
    await expect(slotOn(page, "/order_id")).not.toContainText("ann@example.com");
    await expect(slotOn(page, "confirm:confirm-1")).toContainText(
      /items Desk lamp.*colour grey.*bright colour.*Approve/,
    );
  });
}

test("the candidates are compared by what differs, and a pick stays observed", async ({ page }) => {
  const execution = await swap("of order W-200");
  await openAs(page, shop.olga, execution.url);
  const item = slotOn(page, "/item_id");
  await item.getByRole("button", { name: /one of 2 like it/ }).click();
  await expect(item.getByRole("row")).toHaveText([/Item IDColour$/, "L-71in the callgrey", "L-72orange"]);
  await expect(item.getByRole("table").locator("mark")).toHaveText("orange");

  await button(page, "Change Item ID").click();
  await page.keyboard.press("ArrowDown");
  await expectAccessible(page);
  await button(page, "Save 1 answer").click();
  await expect(item).toContainText(/L-72Observed.*Picked by olga@example.com.*colour orange/);
  expect(slotOf(await shop.read(execution), "/item_id")).toMatchObject({
    source: "observed",
    answeredBy: "olga@example.com",
  });
});

test("the form says which ids no result has, which were used before, and what else there was", async ({ page }) => {
  const properties = { train_id: { type: "string" }, pass_id: { type: "string" }, rider_id: { type: "string" } };
  await shop.addTools({ name: "book_train", inputSchema: { type: "object", properties } });
  const leg = (train_id: string, price: number) => ({ train_id, price });
  const journeys = [
    [leg("T-11", 20), leg("T-12", 30)],
    [leg("T-21", 25), leg("T-22", 15)],
  ];
  const messages = [
    user("Book the cheapest journey for rider R-4471."),
    ...lookUp("find_journeys", {}, journeys),
    ...lookUp("book_train", { train_id: "T-12" }, { booked: true }),
  ];
  const call = { tool: "book_train", arguments: { train_id: "T-12", pass_id: "P-9000", rider_id: "R-4471" } };
  await openAs(page, shop.olga, (await shop.submit({ ...call, messages })).url);
  await expect(slotOn(page, "/pass_id")).toContainText(/P-9000.*Not found in any result/);
  await expect(slotOn(page, "/rider_id")).toContainText(/Instruction.*Not found in any result/);
  await expect(slotOn(page, "intent:tool")).toContainText("Catalogue");
  await expect(slotOn(page, "intent:tool")).not.toContainText("Preset");

  const train = slotOn(page, "/train_id");
  await expect(train).toContainText("Used before in book_train(T-12)");
  await expect(train).toContainText("It is in group 1");
  await expect(train.getByRole("row")).toHaveText([
    /GroupPrice/,
    "T-11120",
    "T-12in the call130",
    "T-21225",
    "T-22215",
  ]);
});
