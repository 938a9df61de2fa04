import type { PageWords } from "@/lib/contract/user-form";

export const page: PageWords = {
  aboutToHappen: "Lo que se va a hacer",
  askTitle: "Necesitamos su respuesta",
  askLead: "Su asistente prefiere preguntar antes que suponer.",
  approveTitle: "¿Es correcto?",
  approveLead: "Su asistente ha preparado esto para usted. Todavía no se ha hecho.",
  send: "Enviar mis respuestas",
  sendLead: "Si no falta nada más, se hará a continuación.",
  approve: "Sí, adelante",
  staffFollows: "Puede que nuestro equipo aún tenga que revisarlo.",
  decline: "No, no lo haga",
  declineSure: "¿Quiere cancelarlo? Solo se hará si vuelve a pedirlo.",
  declineYes: "Sí, cancelarlo",
  goBack: "Volver",
  retry: "Volver a intentarlo",
  loading: "Un momento…",
  yes: "Sí",
  no: "No",
  now: "Ahora",
  later: "Más tarde",
  dateAndTime: "Fecha y hora",
  leaveOut: "No indicarlo",
  optional: "opcional",
  addRow: "Añadir otro",
  removeRow: "Quitar",
  ticks: {
    call: "Lo he comprobado todo y lo apruebo",
    repeat: "Esto ya se pidió antes. Lo quiero otra vez",
    value: "Es correcto",
    intent: "Sí quiero que se haga",
    notice: "Lo he leído",
  },
  faults: {
    unanswered: "Responda a esta pregunta.",
    unticked: "Marque esta casilla para continuar.",
    notNumber: "Escriba solo un número, como 1250 o 12,50.",
    unfit: "Esta respuesta no se puede usar. Revísela.",
    changed: "Los datos han cambiado. Vuelva a comprobarlos.",
    notSent: "No sabemos si ha llegado. Vuelva a intentarlo.",
  },
  standings: {
    pending: {
      title: "No tiene que hacer nada",
      text: "Aún hay que revisarlo antes de hacerlo. Puede cerrar esta página.",
    },
    cleared: {
      title: "Sigue adelante",
      text: "Gracias. Puede cerrar esta página y volver a su conversación.",
    },
    succeeded: {
      title: "Ya está hecho",
      text: "Puede cerrar esta página y volver a su conversación.",
    },
    failed: {
      title: "No ha funcionado",
      text: "Se intentó, pero algo salió mal. Su asistente puede darle más información.",
    },
    blocked: {
      title: "Esto no se hará",
      text: "No se ha hecho nada. Su asistente puede darle más información.",
    },
    cancelled: {
      title: "Se ha cancelado",
      text: "No se ha hecho nada. Puede cerrar esta página.",
    },
    expired: {
      title: "Esto ha caducado",
      text: "No se ha hecho nada. Si aún lo quiere, vuelva a pedírselo a su asistente.",
    },
    invalid: {
      title: "Este enlace no funciona",
      text: "Compruebe que ha abierto el enlace completo o pida otro a su asistente.",
    },
    unreachable: {
      title: "No se ha podido cargar esta página",
      text: "Compruebe su conexión y vuelva a intentarlo en un momento.",
    },
  },
};
