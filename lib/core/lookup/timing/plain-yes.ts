const YES =
  "yes|yeah|yep|yup|ok|okay|sure|correct|confirm|confirmed|agreed|agree|approve|approved|proceed|go ahead|go for it|do it|do so|do that|please do|sure thing|works for me|sounds good|looks good|that's right|that is right|absolutely|definitely|of course|certainly|fine|alright|all right|" +
  "ja|jazeker|jawel|oké|oke|akkoord|prima|klopt|is goed|doe maar|ga je gang|ga uw gang|ga door|ga verder|bevestig|bevestigd|graag|zeker|in orde|doen";
const COURTESY =
  "please|thanks|thank you|thank you very much|great|perfect|good|and|i|that|that's|that is|this is|it|it's|it is|all|all is|now|right now|right away|you can|you may|with that|with it|send it|" +
  "dank je|dank u|wel|dankjewel|bedankt|alsjeblieft|alstublieft|hoor|dat|dat is|het|ik|en|helemaal|top|goed|nu|meteen|maar doen";

const longestFirst = (words: string): string =>
  words
    .split("|")
    .sort((a, b) => b.length - a.length)
    .join("|");

const HAS_YES = new RegExp(`(?<!\\p{L})(?:${YES})(?!\\p{L})`, "u");
const HARMLESS = new RegExp(`(?<!\\p{L})(?:${longestFirst(`${YES}|${COURTESY}`)})(?![\\p{L}'])|[\\s.,!;:–—👍-]`, "gu");

/** A yes with nothing beside it but courtesy. Any other word may be a condition or a change. Takes folded text. */
export function isPlainYes(text: string): boolean {
  return text.length <= 200 && HAS_YES.test(text) && text.replace(HARMLESS, "") === "";
}
