// A plain word has no shape to tell its rivals by. They are the other words of its series, or the request's own object.
import { isGrave, onlyLooks } from "@/lib/core/request/actions";
import { clauseAt, textOf } from "@/lib/core/request/clauses";
import { fieldWords } from "../text/field-words";
import { stem } from "../text/names";
import { nearness } from "../text/nearness";
import { partAt, partOf } from "../text/parts";
import { textAfter, textBefore, textBetween, type Place } from "../text/passage";
import { adds, isJoined, matcher } from "../text/role-words";
import { fellowsIn, seriesOf } from "../text/series";
import { doubtOfEvery, isTooLongToWeigh, MOST_WEIGHED } from "./asked-instead";
import type { Around, RoleDoubt } from "./held";
import { looseRivalsOf, settledOnIn } from "./loose-words";
import { isOwnItem } from "./own-item";
import { isAfterFrom, isAfterTo } from "./rank";
import { isIdle, isWord, type Said } from "./rivals-at";
import { ASKED, standingOf, STATED, WISHED } from "./standing";

const onlyJoins = matcher(
  ({ determiners, leads }, { grammar }) =>
    new RegExp(`^(?:[ ,&/-]|(?:${grammar.and}|${determiners}|${leads}|${grammar.prepositions}) )*$`),
);

/** Within one standing, "to" marks what is wanted and "from" what was, unless the field is where a move starts. */
function pullOf(place: Place, { value: { sought } }: Said): number {
  const before = textBefore(place, 24);
  const toward = Number(isAfterTo(place.passage, before)) - Number(isAfterFrom(place.passage, before));
  return (fieldWords.hold("origin", sought.name) ? -2 : 2) * toward + Number(nearness(place, sought.stems) > 0);
}

/** "The kitchen and the hall", and "dark blue": one item after another, or one value in two words. */
function goesWith(rival: Place, mention: Place): boolean {
  if (rival.passage !== mention.passage) return false;
  const between = textBetween(rival, mention);
  if (between.length <= 1) return true;
  const isItem = (place: Place): boolean => textOf(partOf(place)).trim().split(" ", 3).length <= 2;
  const isList = partAt(rival) !== partAt(mention) && (!between.includes(",") || [rival, mention].some(isItem));
  return isList && between.length < 30 && onlyJoins(mention.passage, between);
}

function isPreferred(rival: Place, said: Said, around: Around): boolean {
  const { mention } = said;
  const [own, other] = [standingOf(mention, around), standingOf(rival, around)];
  if (goesWith(rival, mention) || (own >= STATED && adds(mention.passage, textOf(partOf(mention))))) return false;
  if (rival.passage !== mention.passage) return other > own && other >= WISHED;
  if (other !== own) return other > own && !(own === WISHED && isOwnItem(partOf(mention), rival, around));
  // Two orders are two calls.
  if (own === ASKED && partAt(rival) !== partAt(mention)) return false;
  const pull = pullOf(rival, said) - pullOf(mention, said);
  if (pull !== 0 || own === ASKED) return pull > 0;
  const isNextItem = isJoined(mention.passage, textAfter(partOf(mention), 12)) && clauseAt(rival) === clauseAt(mention);
  // People say how things are before they say what they want, but that is too little for a call that cannot be undone.
  return isGrave(around.doing()) || (rival.start > mention.start && !isNextItem);
}

function preferredWord(said: Said, around: Around): Place | "unread" | undefined {
  const { mention, value } = said;
  const isInSeries = seriesOf(value.sought.text).length > 0;
  if (!isInSeries && !isWord(said)) return undefined;
  const { passages } = around.index.user();
  const since = passages.slice(passages.indexOf(mention.passage));
  if (isTooLongToWeigh(around.index.user())) return "unread";
  const isFree = (rival: Place): boolean =>
    !textOf(rival).startsWith(textOf(mention)) &&
    !textOf(mention).includes(textOf(rival)) &&
    !around.doing().stems.includes(stem(textOf(rival))) &&
    isIdle(rival, said, around);
  const fellows = since.flatMap((passage) => fellowsIn(passage, value.sought.text));
  if (fellows.length > MOST_WEIGHED) return "unread";
  const fellow = fellows.find((rival) => isFree(rival) && isPreferred(rival, said, around));
  if (fellow || !isWord(said)) return fellow;
  const loose = looseRivalsOf(said, around);
  if (loose === "unread") return loose;
  return (
    loose.find((rival) => isFree(rival) && !isOwnItem(partOf(mention), rival, around)) ??
    since.flatMap((passage) => settledOnIn(passage, said)).find(isFree)
  );
}

/** "It is marked low, make it urgent", and the draft has "low". */
export const plainWord: RoleDoubt = (value, around) =>
  around.rows.size > 1 || onlyLooks(around.doing()) ? null : doubtOfEvery(preferredWord, value, around);
