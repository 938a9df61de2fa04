import type { ActionWords } from "../topics/actions";

/** The endings of an order, a forbidding and the infinitive, with the pronouns that are written on to them. */
const ON = "(?:me|nos|se)?(?:l[oae]s?)?";
const A = `(?:a|e|es|ar|en|ad)${ON}`;

export const actions: ActionWords = {
  kinds: {
    look: {
      verbs: [
        `m(?:u[eé]|o)str${A}|b[uú](?:sc|squ)${A}|mir${A}|revis${A}|compr(?:ueb|ob)${A}|consult${A}|expl[ií](?:c|qu)${A}`,
        `compar${A}|calcul${A}|ver|saber|leer?|dime|dígame|decirme|avísame|avíseme`,
        "(?:envíame|mándame|dame) (?:\\S+ ){0,2}(?:confirmación|recibo|resumen|detalles)",
      ],
      related: ["información|ayuda|pregunta|estado"],
    },
    cancel: {
      verbs: [
        `canc[eé]l${A}|an[uú]l${A}|revo(?:c|qu)${A}|c(?:ie|e)rr${A}|bloque${A}|d(?:a|ar|ame|arme|é) de baja|det[eé]n(?:er|ga)?`,
      ],
      related: ["cancelad[oa]s?|cancelación|anulad[oa]s?|anulación|cancelo|anulo|cierro"],
    },
    remove: {
      verbs: [`elim[ií]n${A}|b[oó]rr${A}|qu[ií]t${A}|archiv${A}|suprim(?:e|a|as|ir)${ON}`],
      related: ["eliminad[oa]s?|borrad[oa]s?|eliminación|elimino|borro"],
    },
    refund: {
      verbs: [`reemb[oó]ls${A}|dev(?:u[eé]lv(?:e|a|as)|olver)${ON}`],
      related: ["reembolsos?|reembolsad[oa]|devolución|devuelt[oa]"],
    },
    pay: {
      verbs: [`p[aá]gu?${A}|transf(?:i[eé]r(?:e|a|as)|erir)${ON}|ab[oó]n${A}|ingres${A}|deposit${A}`],
      related: ["pagos?|pagad[oa]s?|transferencias?|transfiero|dinero"],
    },
    send: {
      verbs: [
        `(?:re)?env[ií]${A}|m[aá]nd${A}|respond(?:e|a|as|er)${ON}|contest${A}|compart(?:e|a|ir)${ON}|invit${A}|publi(?:c|qu)${A}`,
        `escr[ií]b(?:e|a|as|ir)${ON}|dile|dígale|av[ií]s${A}|dale|dar`,
      ],
      related: ["enviad[oa]s?|envío|invitación"],
    },
    change: {
      verbs: [
        `c[aá]mbi${A}|modif[ií](?:c|qu)${A}|actuali[zc]${A}|m(?:u[eé]v(?:e|a|as)|over)${ON}|renombr${A}|reempla[zc]${A}`,
        `corr(?:ige|ija|egir)${ON}|aument${A}|sub(?:e|a|ir)|baj${A}|reprogram${A}|apla[zc]${A}|pon(?:er|ga)?${ON}|mar(?:c|qu)${A}`,
        `(?:re)?as[ií]gn${A}`,
      ],
      related: ["cambios?|cambiad[oa]s?|modificad[oa]s?|modificación|actualizad[oa]s?"],
    },
    create: {
      verbs: [
        `cre${A}|añ[aá]d(?:e|a|as|ir)${ON}|agregu?${A}|res[eé]rv${A}|program${A}|agend${A}|p(?:ide|ida|edir)${ON}|c[oó]mpr${A}`,
        `alquil${A}|guard${A}|anot${A}|apunt${A}|recuérda${ON}|recordar${ON}|pon(?:er|ga)?${ON}|registr${A}|export${A}`,
      ],
      related: ["cread[oa]s?|añadid[oa]s?|reservad[oa]s?|reservación|cita|recordatorio|reservo"],
    },
    run: { verbs: [`ejecut${A}|instal${A}|lan[zc]${A}`], related: ["comando"] },
  },
  opposites: {
    switching: [["enciend[ea]|encender|prende|activar?"], ["apag(?:a|ue|ar)|desactivar?"]],
    locking: [["bloquear?"], ["desbloquear?"]],
    opening: [["abr(?:e|a|ir)|iniciar?"], ["cierr[ae]|cerrar|pausar?"]],
    sizing: [["aumentar?|sub(?:e|ir)"], ["bajar?|reduc(?:e|ir)"]],
    trading: [["comprar?"], ["vender?"]],
    deciding: [["aprueba|aprobar|aceptar?"], ["rechazar?"]],
    banking: [["depositar?|ingresar?"], ["retirar?"]],
  },
  light: [
    `ha(?:z|ga|gas|cer)${ON}|reali[zc]${A}|tramit${A}|proces${A}|gestion${A}|us${A}|inici${A}|abr(?:e|a|ir)|proced(?:e|a|as|er)`,
  ],
  participles: ["\\w+(?:ado|ido|ndo)"],
  preparing: ["recuérda(?:me|nos)|(?:haz|escribe|prepara) un borrador|simula"],
  collecting: ["pide|pídele|reclama"],
  picking: ["(?:me quedo con|elijo|tomo|cojo) (?:el|la|ese|esa)"],
  reading: ["mostrar|buscar|listar|leer|calcular"],
};
