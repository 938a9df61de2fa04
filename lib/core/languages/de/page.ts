import type { PageWords } from "@/lib/contract/user-form";

export const page: PageWords = {
  aboutToHappen: "Das soll geschehen",
  askTitle: "Wir brauchen Ihre Antwort",
  askLead: "Ihr Assistent fragt lieber, als zu raten.",
  approveTitle: "Stimmt das so?",
  approveLead: "Ihr Assistent hat das für Sie vorbereitet. Es ist noch nicht geschehen.",
  send: "Meine Antworten senden",
  sendLead: "Wenn sonst nichts fehlt, wird es danach ausgeführt.",
  approve: "Ja, ausführen",
  staffFollows: "Möglicherweise muss unser Team es noch prüfen.",
  decline: "Nein, nicht ausführen",
  declineSure: "Möchten Sie das absagen? Es geschieht dann nur, wenn Sie erneut darum bitten.",
  declineYes: "Ja, absagen",
  goBack: "Zurück",
  retry: "Erneut versuchen",
  loading: "Einen Moment…",
  yes: "Ja",
  no: "Nein",
  now: "Jetzt",
  later: "Später",
  dateAndTime: "Datum und Uhrzeit",
  leaveOut: "Das weglassen",
  optional: "optional",
  addRow: "Weitere hinzufügen",
  removeRow: "Entfernen",
  ticks: {
    call: "Ich habe alles geprüft und stimme zu",
    repeat: "Darum wurde schon einmal gebeten. Ich möchte es noch einmal",
    value: "Das stimmt",
    intent: "Ich möchte wirklich, dass das geschieht",
    notice: "Ich habe das gelesen",
  },
  faults: {
    unanswered: "Bitte beantworten Sie das.",
    unticked: "Bitte abhaken, um fortzufahren.",
    notNumber: "Geben Sie nur eine Zahl ein, etwa 1250 oder 12,50.",
    unfit: "Diese Antwort lässt sich nicht verwenden. Bitte prüfen Sie sie.",
    changed: "Die Angaben haben sich geändert. Bitte prüfen Sie sie erneut.",
    notSent: "Wir wissen nicht sicher, ob das angekommen ist. Bitte versuchen Sie es erneut.",
  },
  standings: {
    pending: {
      title: "Sie müssen nichts weiter tun",
      text: "Das muss noch geprüft werden, bevor es geschieht. Sie können diese Seite schließen.",
    },
    cleared: {
      title: "Es wird ausgeführt",
      text: "Vielen Dank. Sie können diese Seite schließen und zu Ihrem Gespräch zurückkehren.",
    },
    succeeded: {
      title: "Es ist erledigt",
      text: "Sie können diese Seite schließen und zu Ihrem Gespräch zurückkehren.",
    },
    failed: {
      title: "Es hat nicht geklappt",
      text: "Es wurde versucht, doch etwas ging schief. Ihr Assistent kann Ihnen mehr sagen.",
    },
    blocked: {
      title: "Das wird nicht ausgeführt",
      text: "Es wurde nichts getan. Ihr Assistent kann Ihnen mehr sagen.",
    },
    cancelled: {
      title: "Es wurde abgesagt",
      text: "Es wurde nichts getan. Sie können diese Seite schließen.",
    },
    expired: {
      title: "Das ist abgelaufen",
      text: "Es wurde nichts getan. Wenn Sie es noch möchten, bitten Sie Ihren Assistenten erneut darum.",
    },
    invalid: {
      title: "Dieser Link funktioniert nicht",
      text: "Prüfen Sie, ob Sie den ganzen Link geöffnet haben, oder bitten Sie Ihren Assistenten um einen neuen.",
    },
    unreachable: {
      title: "Diese Seite konnte nicht geladen werden",
      text: "Prüfen Sie Ihre Verbindung und versuchen Sie es gleich noch einmal.",
    },
  },
};
