// "No" and "not" in languages that have no pack, and the same script. A refusal is often too short to be told by its
// letters, and is the message that must not be missed.

/** These mean nothing in any pack's language. */
export const REFUSALS_ELSEWHERE = "nej nei não nao ikke inte ikkje hayır hayir tidak jangan nem älä hapana moenie";

/** These are words of a pack too, so the detector alone decides on a message that has one. */
export const SHARED_REFUSALS = "nie non nu ne";

/** Frequent words of requests in close neighbours, which the detector takes for a pack's language in a short message. */
export const WORDS_ELSEWHERE = [
  // Italian
  "invia inviare inviagli mandagli annulla annullare cancella cancellare prenota prenotare sposta aggiungi rimuovi",
  "trasferisci bonifico chiudi apri accendi spegni scrivi imposta rimborsa fai fammi dammi puoi vorrei voglio aspetta",
  "fermati grazie favore piacere domani oggi adesso subito stasera ordine fattura prenotazione della dello degli delle",
  "gli nel nella sul sulla questo questa quello anche miei perché più sì",
  // Portuguese
  "envia-lhe faça fazer exclua adicione adiciona mude feche ligue desligue desliga quero",
  "pode você obrigado obrigada amanhã hoje agora depois reais fatura conta encomenda arquivo ficheiro uma meu",
  "minha meus isso esse essa pra ao aos também então",
].flatMap((line) => line.split(" "));

/** Programs that people run by typing the command itself. What follows one is in no language. */
export const PROGRAMS =
  "sudo rm mv cp ls cd mkdir chmod chown grep curl ssh git npm npx pnpm yarn pip docker kubectl helm terraform systemctl";
