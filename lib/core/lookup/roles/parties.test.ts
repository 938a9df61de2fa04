import { describe } from "vitest";
import { assistant, testPairs, type Pair, type Turn } from "../testing/look-up";

const blocks = (blocker: string, blocked: string) => ({ blocker, blocked });
const oneBlocksTwo = (said: string): Pair => ["link_issues", said, blocks("ENG-1", "ENG-2"), blocks("ENG-2", "ENG-1")];
const mentorsTom = (said: string): Pair => [
  "set_mentor",
  said,
  { mentor: "Lena", mentee: "Tom" },
  { mentor: "Tom", mentee: "Lena" },
];

describe("the verb that two fields are named for says which is which", () => {
  testPairs("other_role", [
    ...[
      "ENG-1 blocks ENG-2.",
      "Ticket ENG-1 blocks ticket ENG-2.",
      "ENG-1 has blocked ENG-2.",
      "Mark ENG-1 as blocking ENG-2.",
      "ENG-2 is blocked by ENG-1.",
      "ENG-2 is blocked on ENG-1.",
      "ENG-2 has blocker ENG-1.",
    ].map(oneBlocksTwo),
    ...["Lena mentors Tom.", "Lena will be mentoring Tom.", "Tom's mentor is Lena.", "Mentor Lena, mentee Tom."].map(
      mentorsTom,
    ),
    [
      "add_referral",
      "Anna was referred by Bram, log it.",
      { referrer: "Bram", referee: "Anna" },
      { referrer: "Anna", referee: "Bram" },
    ],
  ]);
});

describe("a sentence of another shape, or one that is denied, holds both orders", () => {
  const neither = (said: string | Turn[]): Pair[] => [
    ["link_issues", said, null, blocks("ENG-1", "ENG-2")],
    ["link_issues", said, null, blocks("ENG-2", "ENG-1")],
  ];
  testPairs(
    "order_unclear",
    [
      "ENG-1 blocked pending ENG-2.",
      "ENG-1 wird blockiert von ENG-2.",
      "Jira says ENG-1 blocks ENG-2 but that is backwards.",
      ["ENG-1 blocks ENG-2.", assistant("Link them?"), "No wait, the other way around."],
    ].flatMap(neither),
  );
  testPairs("order_unclear", [
    ["koppel", "NL-14 wordt geblokkeerd door NL-90.", null, { blokkeerder: "NL-14", geblokkeerde: "NL-90" }],
  ]);
});
