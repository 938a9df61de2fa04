import type { Signs } from "../topics/signs";

export const signs: Signs = [
  "the|and|with|please|thanks|yes|not|don't|never|instead|actually|wait|my|you|that|this|it|to",
];
