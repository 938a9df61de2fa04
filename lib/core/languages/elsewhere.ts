// "No" and "not" in languages that have no pack, and the same script. A refusal is often too short to be told by its
// letters, and is the message that must not be missed.

/** These mean nothing in any pack's language. */
export const REFUSALS_ELSEWHERE = "nej nei não nao ikke inte ikkje hayır hayir tidak jangan nem älä hapana moenie";

/** These are words of a pack too, so the detector alone decides on a message that has one. */
export const SHARED_REFUSALS = "nie non nu ne";
