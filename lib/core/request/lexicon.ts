import type { Language } from "../languages/language";
import { ACTIONS, OPPOSITES } from "../languages/topics/actions";
import type { Words } from "../languages/topics/words";
import { loosen } from "../languages/vocabulary";
import { remembered } from "../lookup/text/lazy";
import { either, endingIn, startingWith, wholeWords, WORD_END, WORD_START } from "../lookup/text/patterns";

const oneOf = (...lists: Words[]): string => loosen(either(...lists));
const opens = (...lists: Words[]): RegExp => startingWith(oneOf(...lists));
const holds = (...lists: Words[]): RegExp => wholeWords(oneOf(...lists));
const every = (...lists: Words[]): RegExp => wholeWords(oneOf(...lists), "g");
const whole = (...lists: Words[]): string => `${WORD_START}${oneOf(...lists)}${WORD_END}`;

/** A pack's words for requests, as patterns. */
export const lexiconOf = remembered(({ request: words, actions, timing, grammar }: Language) => {
  const verbs = ACTIONS.flatMap((action) => actions.kinds[action].verbs);
  const related = ACTIONS.flatMap((action) => actions.kinds[action].related);
  const small = [words.idle, words.leadIns, words.subjects, words.determiners, words.backReferences, timing.fillers];
  const goAheadAnd = `${whole(words.goAhead)} ${whole(words.joiners)}`;
  return {
    /** Phrases that hold a boundary's word and are none come first, so that they hide it. */
    boundary: new RegExp(
      [
        `(?<none>${whole(words.politeness, words.leadIns)}|${whole(words.wondering)} ${whole(words.conditions)}|${goAheadAnd})`,
        `(?<condition>${whole(words.ifSo, words.conditions)})`,
        `(?<joiner>${whole(words.joiners)})`,
        `(?<contrast>${whole(words.contrasts)})`,
        `${whole(words.breaks)}|,(?!\\d)|: | [-–] |[()]|\\.{2,}|…`,
      ].join("|"),
      "g",
    ),
    /** Where the order starts in "if it is late cancel the order". */
    mainClause: new RegExp(
      `(?<=\\S \\S+ \\S+ )(?:${whole(words.wishes)}|${whole(verbs)} ${whole(words.determiners, words.backReferences)})`,
    ),
    leadIns: new RegExp(`^(?:(?:${whole(words.leadIns)}|[\\s*•>#¿¡"'-]) ?){1,12}`),
    politeness: every(words.politeness),
    reporting: holds(words.reporting),
    wish: opens(words.wishes),
    infinitive: opens(words.infinitive),
    urging: holds(words.urging),
    question: opens(words.questions),
    subject: opens(words.subjects),
    determiner: opens(words.determiners),
    afterDeterminer: endingIn(oneOf(words.determiners)),
    earlyCopula: new RegExp(`^(?:\\S+ ){1,3}${whole(words.copulas)}`),
    copula: holds(words.copulas),
    takesObject: new RegExp(`^\\p{L}+ ${whole(words.determiners, words.backReferences)}`, "u"),
    verb: opens(verbs, actions.light, words.sparing),
    anyVerb: holds(verbs, actions.light),
    noVerb: opens(...small, words.joiners, grammar.prepositions, actions.participles),
    opposites: OPPOSITES.map((name) => actions.opposites[name].map((side) => holds(side))),
    lightVerb: opens(actions.light),
    /** "Te annuleren" completes the clause before it. */
    lastInfinitive: endingIn(`${oneOf(words.infinitive)} \\S+`),
    lastVerb: endingIn(oneOf(verbs, actions.light)),
    reading: opens(actions.reading),
    picking: holds(actions.picking),
    preparing: opens(actions.preparing),
    collecting: opens(actions.collecting),
    kinds: ACTIONS.map((action) => {
      const own = actions.kinds[action];
      return { action, head: opens(own.verbs), anywhere: holds(own.verbs, own.related) };
    }),
    yes: opens(words.yes),
    goAhead: startingWith(`${oneOf(words.goAhead)}(?: ${oneOf(words.joiners)})?`),
    goingOnWith: holds(words.goAhead),
    no: opens(words.no),
    stop: opens(words.stops, words.regrets),
    regret: holds(words.regrets),
    forbids: holds(words.forbids),
    harmless: every(words.harmless),
    disowns: holds(words.disowns),
    others: holds(words.others),
    callingOff: startingWith(`${oneOf(words.callingOff)} ${oneOf(words.determiners, words.backReferences)}`),
    requestNoun: holds(words.requestNouns),
    amending: every(words.amending),
    correcting: holds(words.correcting),
    turning: holds(words.turning),
    sparing: opens(words.sparing),
    inThatCase: opens(words.inThatCase),
    again: holds(words.again),
    backReference: opens(words.backReferences, words.idle),
    ifSo: new RegExp(`^${oneOf(words.ifSo)}\\W*$`),
    small: every(...small),
    /** All that says nothing of which call is meant. */
    empty: every(words.again, words.goAhead, words.joiners, verbs, related, actions.light, timing.now, ...small),
    proposing: holds(words.proposing),
    allProposing: every(words.proposing),
    aside: holds(words.aside),
    holdingBack: holds(words.holdingBack),
    now: every(timing.now),
    notNowBefore: endingIn(oneOf(timing.notNowBefore)),
    notNowAfter: opens(timing.notNowAfter),
    vague: every(timing.vague),
    ofTheThing: endingIn(
      `${oneOf(timing.ofTheThing, timing.things)}(?: ${oneOf(timing.fillers, words.determiners)}){0,2}`,
    ),
    thing: opens(timing.things),
    scheduledFor: endingIn(oneOf(timing.scheduledFor)),
    describing: holds(timing.describing),
    asksWhen: holds(timing.asksWhen),
    timeField: holds(timing.fields),
  };
});

export type Lexicon = ReturnType<typeof lexiconOf>;

/** The words that could tell one call from another: what is left without verbs, pronouns and courtesy. */
export function contentOf(text: string, language: Language): string[] {
  return text.replace(lexiconOf(language).empty, " ").match(/[\p{L}\d]+/gu) ?? [];
}

/** The same, with the words for actions left in. */
export function largerWordsOf(text: string, language: Language): string[] {
  return text.replace(lexiconOf(language).small, " ").match(/[\p{L}\d]+/gu) ?? [];
}
