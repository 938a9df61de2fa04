import type { Signs } from "../topics/signs";

export const signs: Signs = ["nicht|kein\\w*|nein|und|bitte|ich|das|für|doch|lieber|warte|danke|statt|zahle|ein|eine"];
