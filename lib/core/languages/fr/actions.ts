import type { ActionWords } from "../topics/actions";

/** The endings of an order, and of the infinitive. */
const E = "e[rsz]?";

export const actions: ActionWords = {
  kinds: {
    look: {
      verbs: [
        `montr${E}|affich${E}|(?:re)?cherch${E}|trouv${E}|vérifi${E}|regard${E}|consult${E}|expliqu${E}|compar${E}|calcul${E}`,
        "voir|savoir|connaître|li(?:s|sez|re)|(?:dis|dites|préviens|prévenez)-moi|me dire",
        "(?:envoie|envoyez|donne|donnez)-moi (?:\\S+ ){0,2}(?:confirmation|reçu|récapitulatif|détails)",
      ],
      related: ["informations?|renseignements?|aide|question|statut"],
    },
    cancel: {
      verbs: [`annul${E}|résili${E}|décommand${E}|arrêt${E}|stopp${E}|révoqu${E}|ferm${E}|clôtur${E}|bloqu${E}`],
      related: ["annulée?s?|annulation|résiliée?|résiliation"],
    },
    remove: {
      verbs: [`supprim${E}|effac${E}|retir${E}|enl[eè]v${E}|archiv${E}|vid${E}`],
      related: ["supprimée?s?|suppression|effacée?s?"],
    },
    refund: {
      verbs: [`rembours${E}|retourn${E}|renvo(?:ie|yez|yer)|rend(?:s|ez|re)`],
      related: ["remboursée?s?|remboursement|retour"],
    },
    pay: {
      verbs: [`pa[iy]${E}|vir${E}|vers${E}|r[eèé]gl${E}|transf[eèé]r${E}`],
      related: ["payée?s?|paiements?|virements?|versements?|règlement|argent"],
    },
    send: {
      verbs: [
        `envo(?:ie|ies|yez|yer)|transmet(?:s|tez|tre)|transf[eèé]r${E}|répond(?:s|ez|re)|partag${E}|invit${E}|publi${E}`,
        `écri(?:s|vez|re)|di(?:s|tes|re)|donn${E}|prév(?:iens|enez|enir)|inform${E}|contact${E}`,
      ],
      related: ["envoyée?s?|envoi|invitation"],
    },
    change: {
      verbs: [
        `chang${E}|modifi${E}|déplac${E}|décal${E}|report${E}|renomm${E}|échang${E}|remplac${E}|corrig${E}|augment${E}`,
        `baiss${E}|prolong${E}|met(?:s|tez|tre)|pass${E}|marqu${E}|r[eèé]gl${E}|activ${E}|attribu${E}|assign${E}`,
      ],
      related: ["changée?s?|changements?|modifiée?s?|modifications?|échangée?|mise à jour"],
    },
    create: {
      verbs: [
        `cré${E}|ajout${E}|réserv${E}|planifi${E}|programm${E}|command${E}|ach[eè]t${E}|lou${E}|enregistr${E}|not${E}`,
        `rappell?${E}|écri(?:s|vez|re)|met(?:s|tez|tre)|inscri(?:s|vez|re)|export${E}|prévo(?:is|yez|ir)`,
      ],
      related: ["créée?s?|ajoutée?s?|réservée?s?|réservation|commandée?s?|rendez-vous|rappel"],
    },
    run: { verbs: [`exécut${E}|lanc${E}|install${E}|test${E}|déplo(?:ie|yez|yer)`], related: [] },
  },
  opposites: {
    switching: [["allume[rz]?|active[rz]?"], ["étein(?:s|dre)|éteignez|désactive[rz]?"]],
    locking: [["verrouille[rz]?"], ["déverrouille[rz]?"]],
    opening: [["ouvr(?:e|ez|ir)|démarre[rz]?"], ["ferme[rz]?|arrête[rz]?"]],
    sizing: [["augmente[rz]?|prolonge[rz]?"], ["baisse[rz]?|diminue[rz]?"]],
    trading: [["achète|achete[rz]"], ["vend(?:s|ez|re)"]],
    deciding: [["approuve[rz]?|accepte[rz]?"], ["refuse[rz]?|rejette"]],
    banking: [["dépose[rz]?"], ["retire[rz]?"]],
  },
  light: [
    `fai(?:s|tes|re)|effectu${E}|trait${E}|proc[eèé]d${E}|utilis${E}|pren(?:ds|ez|dre)|ouvr(?:e|ez|ir)|organis${E}`,
  ],
  participles: ["\\w+(?:[é]e?s?|ant)"],
  preparing: ["rappelle[z]?-(?:moi|nous)|(?:fais|écris|prépare|rédige) un brouillon|simule[z]?"],
  collecting: ["demande[z]?|réclame[z]?"],
  picking: ["(?:prends|choisis) (?:le|la|celui|celle|l'option)"],
  reading: ["afficher|chercher|lister|lire|calculer"],
};
