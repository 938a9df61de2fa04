import type { PageWords } from "@/lib/contract/user-form";

export const page: PageWords = {
  aboutToHappen: "Ce qui va être fait",
  askTitle: "Nous avons besoin de votre réponse",
  askLead: "Votre assistant préfère demander plutôt que deviner.",
  approveTitle: "Est-ce exact ?",
  approveLead: "Votre assistant a préparé ceci pour vous. Rien n’a encore été fait.",
  send: "Envoyer mes réponses",
  sendLead: "S’il ne manque rien d’autre, ce sera fait ensuite.",
  approve: "Oui, continuer",
  staffFollows: "Notre équipe devra peut-être encore le vérifier.",
  decline: "Non, ne le faites pas",
  declineSure: "Voulez-vous annuler ? Ce ne sera fait que si vous le redemandez.",
  declineYes: "Oui, annuler",
  goBack: "Retour",
  retry: "Réessayer",
  loading: "Un instant…",
  yes: "Oui",
  no: "Non",
  now: "Maintenant",
  later: "Plus tard",
  dateAndTime: "Date et heure",
  leaveOut: "Ne pas l’indiquer",
  optional: "facultatif",
  addRow: "En ajouter",
  removeRow: "Retirer",
  ticks: {
    call: "J’ai tout vérifié et je donne mon accord",
    repeat: "Cela a déjà été demandé. Je le veux de nouveau",
    value: "C’est exact",
    intent: "Je veux bien que ce soit fait",
    notice: "J’en ai pris connaissance",
  },
  faults: {
    unanswered: "Merci de répondre à cette question.",
    unticked: "Cochez cette case pour continuer.",
    notNumber: "Saisissez seulement un nombre, comme 1250 ou 12,50.",
    unfit: "Cette réponse ne peut pas être utilisée. Merci de la vérifier.",
    changed: "Les informations ont changé. Merci de les vérifier de nouveau.",
    notSent: "Nous ne savons pas si c’est bien arrivé. Merci de réessayer.",
  },
  standings: {
    pending: {
      title: "Vous n’avez rien à faire",
      text: "Cela doit encore être vérifié avant d’être fait. Vous pouvez fermer cette page.",
    },
    cleared: {
      title: "C’est en route",
      text: "Merci. Vous pouvez fermer cette page et revenir à votre conversation.",
    },
    succeeded: {
      title: "C’est fait",
      text: "Vous pouvez fermer cette page et revenir à votre conversation.",
    },
    failed: {
      title: "Cela n’a pas fonctionné",
      text: "Un problème est survenu pendant l’opération. Votre assistant peut vous en dire plus.",
    },
    blocked: {
      title: "Cela ne sera pas fait",
      text: "Rien n’a été fait. Votre assistant peut vous en dire plus.",
    },
    cancelled: {
      title: "C’est annulé",
      text: "Rien n’a été fait. Vous pouvez fermer cette page.",
    },
    expired: {
      title: "Le délai est passé",
      text: "Rien n’a été fait. Si vous le souhaitez toujours, redemandez-le à votre assistant.",
    },
    invalid: {
      title: "Ce lien ne fonctionne pas",
      text: "Vérifiez que vous avez ouvert le lien en entier, ou demandez-en un autre à votre assistant.",
    },
    unreachable: {
      title: "Cette page n’a pas pu être chargée",
      text: "Vérifiez votre connexion et réessayez dans un instant.",
    },
  },
};
