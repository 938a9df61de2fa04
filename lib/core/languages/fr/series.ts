import type { Series, SeriesNames } from "../topics/series";

export const series: Series = {
  colour: ["rouge|jaune|vert|bleu|rose|marron|noir|blanc|blanche|gris|argenté|doré|bordeaux"],
  size: ["petit|moyen|moyenne|grand"],
  level: ["bas|basse|faible|moyen|moyenne|normale|haut|élevé|urgente|critique|majeur|mineur"],
  status: ["ouvert|fermé|résolu|bloqué|en cours|en attente|terminé|brouillon|publié|actif|inactif|approuvé|refusé"],
  access: ["propriétaire|administrateur|administratrice|éditeur|éditrice|lecteur|lectrice|membre|invité"],
  visibility: ["publique|privé|interne|confidentiel"],
  tier: ["gratuit|basique|affaires|économique"],
  frequency: ["quotidien|quotidienne|hebdomadaire|mensuel|mensuelle|trimestriel|annuel|annuelle"],
  environment: ["préprod|préproduction|recette|développement"],
  branch: [],
  room: ["cuisine|salon|séjour|salle à manger|chambre|salle de bain|couloir|entrée|bureau|jardin|grenier|cave"],
  seat: ["hublot|fenêtre|couloir|milieu"],
  department: ["ventes|achats|comptabilité|facturation|juridique|logistique"],
  issue: ["bogue|anomalie|amélioration|évolution"],
  expense: ["repas|hébergement|déplacement|carburant|fournitures"],
  mailbox: ["boîte de réception|archives|corbeille|brouillons|indésirables"],
  account: ["compte courant|épargne|livret|espèces"],
  language: ["anglais|néerlandais|allemand|français|espagnol|italien|portugais|polonais|turc"],
  material: ["chêne|bois|acier|verre|marbre|cuir|coton|laine|lin"],
  trade: ["plombier|électricien|menuisier|peintre|couvreur|serrurier|jardinier"],
  pastime: ["natation|boxe|danse|guitare|violon|violoncelle|flûte|chant"],
  flavour: ["vanille|chocolat|fraise|framboise|citron|pistache|noisette"],
};

export const seriesNames: SeriesNames = {
  colour: ["couleur"],
  size: ["taille"],
  level: ["priorité"],
  status: ["statut"],
  environment: ["environnement"],
  room: ["salle"],
  department: ["département"],
  language: ["langue"],
};
