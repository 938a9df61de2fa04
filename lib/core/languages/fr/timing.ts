import type { TimingWords } from "../topics/timing";

const PERIOD = "(?:semaine|week-end|mois|trimestre|année|an|été|hiver)";
const MONTH = "(?:janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre)";

export const timing: TimingWords = {
  now: [
    "maintenant|tout de suite|immédiatement|sur-le-champ|sans (?:attendre|délai)|dès que possible|au plus vite|aujourd'hui",
  ],
  notNowBefore: ["à partir de|pour|suis|sommes|est|habite"],
  notNowAfter: ["que"],
  vague: [
    `plus tard(?! que)|tout à l'heure|un de ces jours|prochainement|ce soir|cette nuit|cet après-midi|demain|${PERIOD} prochaine?`,
    `ce week-end|(?:à la |en |au )?(?:fin|début) (?:du |de la |de l'|de |d')?(?:${PERIOD}|${MONTH})|dans quelques \\S+|en ${MONTH}`,
    "après (?:le déjeuner|le dîner|le week-end|les vacances|le travail)|chaque (?:jour|semaine|mois)|tous les (?:jours|mois)",
  ],
  ofTheThing: ["pour|de|du|au|depuis|jusqu'(?:à|au)|entre|et"],
  things: ["vol|train|voyage|rendez-vous|réunion|table|celui|celle"],
  scheduledFor: ["pour(?: le)?"],
  describing: [
    "(?:que|qui|où) (?:je|j'\\S+|nous|est|a|part)|(?:rendez-vous|réunion|vol) (?:avec|pour)|prévue?|passée?",
  ],
  fillers: ["le|la|à|vers|plutôt|seulement|c'est|bien|alors|disons"],
  asksWhen: ["(?:quand|à quelle heure|quel jour) (?:dois-je|voulez-vous|souhaitez-vous|veux-tu)|maintenant ou"],
  fields: ["heure|quand|jour|début|fin|durée|échéance"],
};
