/** What gives a language away. */
export interface Common {
  /** The letters that it has beyond a to z. */
  letters: string;
  /**
   * Its most frequent words, with spaces between them. One that no other pack lists brings this pack into a message
   * in another language, so list a word in every language that uses it.
   */
  words: readonly string[];
  /** Its words that mean something else in other languages. They count only in its own messages. */
  falseFriends: readonly string[];
}
