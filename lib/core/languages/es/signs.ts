import type { Signs } from "../topics/signs";

export const signs: Signs = ["sí|gracias|por|para|mejor|espera|nunca|una|el|los|quiero|paga|envía|perdón"];
