import type { Signs } from "../topics/signs";

export const signs: Signs = ["het|een|niet|geen|nooit|nee|naar|voor|aan|graag|maar|toch|ik|mijn|wacht|betaal|stuur"];
