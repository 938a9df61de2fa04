import type { Common } from "../topics/common";

export const common: Common = {
  letters: "àâçéèêëîïôùûüœ",
  words: [
    "a ai ajoute alors annule annuler annulez après attends attendez au aucun aucune aujourd'hui aussi aux avant",
    "avec besoin bien bon bonjour c'est ça car ce cela cent cents ces cet cette chez cinq cinquante commande comme",
    "compte d'accord dans de demain depuis des deux dimanche dire dix donc du désolé désolée elle en encore entre",
    "envoie envoyer envoyez est et euro euros facture faire fais faites fait faut finalement heure heures hier huit",
    "il ils j'ai jamais je jeudi jour jours la laisse le les leur lui lundi ma mail mais mardi matin me merci",
    "mercredi mes mets mille minutes moi moins mon n'est n'envoie ne neuf ni non nos notre nous oh ok on ou oui",
    "oublie oups paie par pardon pas paye payer payez personnes peut peux plaît plus plutôt pour pourquoi pouvez",
    "prochain quarante quatre que quel quelle qui rembourse rien réserve réservez s'il sa samedi sans sauf se",
    "semaine ses si six soir soixante son sont sorry stop stp supprime sur surtout svp ta te toi ton tous tout",
    "trente trois très tu un une vendredi vers veux via vingt vire virement vos votre voudrais voulais vous y à",
  ],
  falseFriends: ["a", "an", "ans", "de", "sept", "cent", "cents", "place", "places", "point"],
};
