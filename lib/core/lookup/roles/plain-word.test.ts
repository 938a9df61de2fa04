import { describe, expect, test } from "vitest";
import { assistant, lookUp, outcomeOf, round, testRows, type Turn } from "../testing/look-up";

type Pair = [tool: string, said: string | Turn[], field: string, right: string, wrong: string];

function testPairs(pairs: Pair[]) {
  test.each(pairs)("%s after %j", (tool, said, field, right, wrong) => {
    const outcome = (value) => outcomeOf(lookUp(said, { [field]: value }, { tool })[0]);
    expect([right, wrong].map(outcome)).toEqual(["filled", "other_role"]);
  });
}

describe("of two words of a series, the one that is not asked for is in doubt", () => {
  testPairs([
    ["update_ticket", "It is marked low at the moment. Raise the ticket to urgent.", "priority", "urgent", "low"],
    ["deploy", "Promote the build from staging to production.", "environment", "production", "staging"],
    ["deploy", "Deploy to staging before it goes to production.", "environment", "staging", "production"],
    ["set_colour", "Make it green, this red looks like an alarm.", "colour", "green", "red"],
    ["set_role", "Bo should be a viewer, somebody made him owner by mistake.", "role", "viewer", "owner"],
    ["change_plan", "We hardly use premium, standard will do.", "plan", "standard", "premium"],
    ["set_status", "Hij staat op concept. Zet hem op gepubliceerd.", "status", "gepubliceerd", "concept"],
    ["set_heating", "Im Flur ist es warm, bitte die Küche heizen.", "room", "Küche", "Flur"],
    ["set_colour", "J'avais choisi bleu par erreur, je voudrais vert.", "colour", "vert", "bleu"],
    ["set_plan", "Ahora es mensual y tiene que ser anual.", "billing", "anual", "mensual"],
    [
      "run_migrations",
      ["The migrations went well on staging.", assistant("Good. What next?"), "Run them on production."],
      "environment",
      "production",
      "staging",
    ],
  ]);
});

describe("a word of no series gives way to the request's own object", () => {
  testPairs([
    ["water_plant", "The rain soaked the roses, so just do the ferns.", "plant", "ferns", "roses"],
    ["cancel_event", "Cancel karate, it clashes with the rehearsal.", "title", "karate", "rehearsal"],
    ["record_crop", "Last year it had leeks. Today we planted it with onions.", "crop", "onions", "leeks"],
    ["post", "A colleague in payroll wants this in the random channel.", "channel", "random", "payroll"],
    ["shelve", "It was filed under cookery. It belongs in gardening.", "section", "gardening", "cookery"],
    ["name_captain", "Make Ivo captain. Hang on, he is injured. Ruben then.", "player", "Ruben", "Ivo"],
    ["remove_member", "Take Ivo off the team. Noor stays.", "name", "Ivo", "Noor"],
  ]);
});

describe("a plain word passes where nothing competes with it", () => {
  testRows(
    [
      ["Turn on the lights in the kitchen and the hall.", { room: "kitchen" }, "filled"],
      ["Turn on the lights in the kitchen and the hall.", { room: "hall" }, "filled"],
      ["Turn on the kitchen lights. Turn on the garden lights too.", { room: "kitchen" }, "filled"],
      ["It is so dark in the kitchen. Turn on the lights.", { room: "kitchen" }, "filled"],
      ["I usually have them on amber. Turn them on.", { colour: "amber" }, "filled"],
      [
        ["The hall is dark and the garden is too.", round("lights", { room: "garden" }, "ok")],
        { room: "hall" },
        "filled",
      ],
    ],
    { tool: "turn_on_lights" },
  );
  testRows([["It was fine on staging, how is production?", { env: "staging" }, "filled", { tool: "get_status" }]]);
});

test("more words of a series than are weighed hold the call", () => {
  const [found] = lookUp(`Make it red. ${"The sky was blue. ".repeat(101)}`, { colour: "red" }, { tool: "paint" });
  expect(outcomeOf(found)).toBe("unread");
});
