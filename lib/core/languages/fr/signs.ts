import type { Signs } from "../topics/signs";

export const signs: Signs = ["pas|non|oui|je|vous|merci|plutôt|pour|avec|une|attends|attendez|jamais|et|envoie"];
