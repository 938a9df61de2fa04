import type { Grammar } from "../topics/grammar";

export const grammar: Grammar = {
  and: ["und"],
  or: ["oder"],
  the: ["der|die|das|den|dem"],
  my: ["mein(?:e[mnr]?)?|unser(?:e[mnr]?)?"],
  from: ["von|vom|ab|aus"],
  to: ["nach|ans?|aufs?|ins|zu[mr]?"],
  through: ["bis(?: zu[mr]?| einschließlich)?"],
  between: ["zwischen"],
  prepositions: ["an|nach|von|aus|in|bei|für|mit|zu"],
  newClause: ["aber|sondern|weil|denn|jedoch|obwohl"],
  // The full stop of "am 3. Mai" makes an ordinal.
  abbreviations: [
    "hr|fr|dr|nr|str|ca|bzw|z\\.b|max|min|mind|mio|(?<=\\b(?:am|den|dem|der|vom|zum|bis|ab) )\\d\\d?(?:\\.\\d\\d?)?",
    "\\d\\d?(?=\\. (?:bis|jan|feb|mär|apr|mai|ju[nl]|aug|sep|okt|nov|dez))",
  ],
};
