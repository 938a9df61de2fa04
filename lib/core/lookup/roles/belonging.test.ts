import { describe } from "vitest";
import { assistant, round, testPairs, type Pair, type Turn } from "../testing/look-up";

/** The draft as it is meant, and the same with its two values in each other's field. */
function eitherWay(tool: string, said: string | Turn[], right: Record<string, string>, descriptions = {}): Pair {
  const values = Object.values(right).reverse();
  return [tool, said, right, Object.fromEntries(Object.keys(right).map((key, at) => [key, values[at]!])), descriptions];
}

const neitherWay = ([tool, said, right, wrong]: Pair): Pair[] => [right, wrong].map((it) => [tool, said, null, it]);

const DISSOLVE = "Dissolve the salt in water.";
const BRINE = { solute: "salt", solvent: "water" };

describe("two plain words pass in the fields that they belong in, and wait the other way round", () => {
  testPairs("other_role", [
    eitherWay("prepare_solution", DISSOLVE, BRINE, { solvent: "A liquid, such as water or ethanol" }),
    eitherWay("prepare_solution", [DISSOLVE, round("list_stock", {}, { solvents: ["acetone", "water"] })], BRINE),
    eitherWay("prepare_solution", "Use water as the solvent and dissolve salt.", BRINE),
    eitherWay("play_music", "Play jazz in the kitchen.", { genre: "jazz", room: "kitchen" }),
    eitherWay("set_light", "Make the bedroom blue.", { room: "bedroom", color: "blue" }),
    eitherWay("zet_lamp", "Maak de slaapkamer blauw.", { kamer: "slaapkamer", kleur: "blauw" }),
    eitherWay("deploy", "Deploy billing to staging.", { service: "billing", environment: "staging" }),
    eitherWay("order_drink", "Get me a large latte.", { size: "large", drink: "latte" }),
    eitherWay("order_spice", "Order 250 grams of saffron.", { unit: "grams", product: "saffron" }),
    eitherWay("add_to_list", "Add milk to groceries.", { list: "groceries", item: "milk" }),
    eitherWay("add_to_list", "Zet melk op boodschappen.", { item: "melk", list: "boodschappen" }),
    eitherWay(
      "add_to_list",
      "Add soap to shopping.",
      { item: "Soap", list: "Shopping" },
      { item: "For the shopping list" },
    ),
    eitherWay("book_table", "Book Luigi's in Utrecht.", { name: "Luigi's", city: "Utrecht" }),
    eitherWay("create_task", "Add laundry to my chores.", { title: "laundry", project: "chores" }),
    eitherWay("deploy_app", "Deploy storefront to heroku.", { app: "storefront", provider: "heroku" }),
    eitherWay("control", "Turn the heater off.", { device: "heater", action: "off" }),
    eitherWay("set_option", "Set theme=dark.", { key: "theme", value: "dark" }),
    ["set_price", "Price the mugs in dollars.", { product: "mugs", currency: "usd" }, null],
    eitherWay("log_meal", "I had oatmeal for breakfast.", { food: "oatmeal", meal: "breakfast" }),
    eitherWay("write_poem", "Write a haiku about autumn.", { form: "haiku", topic: "autumn" }),
    eitherWay("add_note", 'Note "groceries" saying "eggs and milk".', { title: "groceries", content: "eggs and milk" }),
    eitherWay("send_message", "Text mom goodnight.", { recipient: "mom", message: "goodnight" }),
    eitherWay("create_chart", "Plot revenue by region.", { metric: "revenue", group_by: "region" }),
    eitherWay("find_replace", "Replace butter with margarine.", { find: "butter", replace: "margarine" }),
    eitherWay("set_review", "Make Olivia the reviewer and Kwame the author.", { reviewer: "Olivia", author: "Kwame" }),
    eitherWay("install_package", "Install numpy with pip.", { package: "numpy", manager: "pip" }),
    eitherWay("order_pizza", "Order a margherita with olives.", { topping: "olives", pizza: "margherita" }),
  ]);
});

describe("where nothing tells which is which, both orders wait", () => {
  testPairs(
    "order_unclear",
    [
      eitherWay("prepare_solution", DISSOLVE, BRINE),
      eitherWay("mix", DISSOLVE, BRINE, { solute: "What to dissolve in water", solvent: "The liquid" }),
      eitherWay("prepare_solution", "Disuelve la sal en agua.", { solute: "sal", solvent: "agua" }),
      eitherWay("finish_part", "Coat the bracket with zinc.", { part: "bracket", coating: "zinc" }),
      eitherWay("delete_channel", "Drop random from acme.", { channel: "random", workspace: "acme" }),
      eitherWay("set_icon", "Set groceries to cart.", { list: "groceries", icon: "cart" }),
      eitherWay("order_drink", "Order grandma a latte.", { drink: "latte", customer: "grandma" }),
      eitherWay("feed_animal", "Feed carrots to the goat.", { animal: "goat", food: "carrots" }),
    ].flatMap(neitherWay),
  );
});

describe("a yes goes to the order that was proposed", () => {
  const agreed = (said: string, proposal: string): Turn[] => [said, assistant(`${proposal} Shall I go ahead?`), "Yes."];
  const lettering = "Print white lettering on a navy shirt.";
  const shirt = { text_colour: "white", shirt_colour: "navy" };
  testPairs("order_unclear", [
    eitherWay("prepare_solution", agreed(DISSOLVE, "I will use solute salt, and solvent water."), BRINE),
    ["prepare_solution", agreed(DISSOLVE, "I have salt and water."), null, BRINE],
  ]);
  testPairs("other_role", [
    eitherWay("print_shirt", agreed(lettering, "That is a navy shirt, with white lettering."), shirt),
    eitherWay("resize", agreed("Make it 210 tall and 83 wide.", "That is 210 by 83."), { height: "210", width: "83" }),
    eitherWay("print_shirt", agreed(lettering, "I have white and navy in stock."), shirt),
  ]);
});

describe("a tool that looks and then changes is checked as one that changes", () => {
  testPairs("order_unclear", [
    ...neitherWay(eitherWay("get_or_create_solution", DISSOLVE, BRINE)),
    ["get_solubility", DISSOLVE, BRINE, null],
    ["list_orders_and_refunds", DISSOLVE, BRINE, null],
  ]);
});

describe("the reply to a question about both says which is which", () => {
  const asked = (reply: string): Turn[] => [
    DISSOLVE,
    assistant("Could you tell me the solute? Could you tell me the solvent?"),
    reply,
  ];
  const replied = (reply: string): Pair => eitherWay("prepare_solution", asked(reply), BRINE);
  testPairs("other_role", [
    ...["The solute is salt.", "Salt is the solute.", "solute: salt, solvent: water"].map(replied),
    ...["salt and water", "1. salt 2. water", "Salt and water, respectively."].map(replied),
    eitherWay("prepare_solution", [DISSOLVE, assistant("Which is the solute?"), "The salt"], BRINE),
  ]);
  testPairs("order_unclear", ["salt", "Water is not the solute."].map(replied).flatMap(neitherWay));
});
