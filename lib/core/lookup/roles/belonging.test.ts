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
    eitherWay("create_tag", "Tag lasagna as vegetarian.", { recipe: "lasagna", tag: "vegetarian" }),
    eitherWay("install_package", "Install numpy with pip.", { package: "numpy", manager: "pip" }),
    eitherWay("order_pizza", "Order a margherita with olives.", { topping: "olives", pizza: "margherita" }),
  ]);
});

describe("where nothing tells which is which, both orders wait", () => {
  testPairs(
    "other_role",
    [
      eitherWay("prepare_solution", DISSOLVE, BRINE),
      eitherWay("prepare_solution", "Disuelve la sal en agua.", { solute: "sal", solvent: "agua" }),
      eitherWay("finish_part", "Coat the bracket with zinc.", { part: "bracket", coating: "zinc" }),
      eitherWay("feed_animal", "Feed carrots to the goat.", { animal: "goat", food: "carrots" }),
    ].flatMap(neitherWay),
  );
});

describe("a yes goes to the order that was proposed", () => {
  const agreed = (said: string, proposal: string): Turn[] => [said, assistant(`${proposal} Shall I go ahead?`), "Yes."];
  const lettering = "Print white lettering on a navy shirt.";
  const shirt = { text_colour: "white", shirt_colour: "navy" };
  testPairs("other_role", [
    eitherWay("prepare_solution", agreed(DISSOLVE, "I will use solute salt, and solvent water."), BRINE),
    eitherWay("print_shirt", agreed(lettering, "That is a navy shirt, with white lettering."), shirt),
    eitherWay("print_shirt", agreed(lettering, "I have white and navy in stock."), shirt),
  ]);
});
