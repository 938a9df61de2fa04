import type { SearchValue } from "../search-value";
import type { Place } from "../text/passage";

/** What the rest of the call says about a place in the user's words. */
export interface OtherValues {
  /** Whether another value of the call stands there. */
  isUsed: (place: Place, sought: SearchValue) => boolean;
  /** Whether the words there are this very value, or another field's. */
  isSpokenFor: (place: Place, sought: SearchValue) => boolean;
  /** Whether the call has an amount of money that the user wrote, other than to correct an earlier one. */
  hasAmount: () => boolean;
}
