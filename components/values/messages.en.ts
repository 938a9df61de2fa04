export const en = {
  yes: "Yes",
  no: "No",
  emptyText: "empty text",
  asText: "as text",
  exact: "The exact value",
  noZone: "{time} (no time zone given)",
  size: "{lines, plural, one {# line} other {# lines}}, {characters, number} characters",
  mixedScripts: "It mixes scripts, so it may only look like what you expect: {letters}",
  nothing: "nothing",
  was: "was",
  now: "now",
  sameLines: "{count, plural, one {# line is} other {# lines are}} the same",
};
