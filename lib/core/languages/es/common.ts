import type { Common } from "../topics/common";

export const common: Common = {
  letters: "áéíóúüñ",
  words: [
    "a ahora al algo antes anula aquí así ayer bien borra buenas buenos cambia cancela cancelar cien cinco",
    "cincuenta como compra con cuando cuarenta cuatro cuenta de decir del desde después diez dime disculpa domingo",
    "dos día días el ella en entonces entre envía envíale envíalo envíes enviar era es esa ese eso espera esta este",
    "esto está euro euros excepto factura favor gracias ha hace hacer hagas hasta hay haz he hola hora horas hoy",
    "jueves la las le lo los luego lunes manda mandes martes mañana me mejor menos mesa mi mil minutos mis",
    "miércoles muy más mío nada necesito ni no noche nos nueve nunca o ocho oh ok olvida olvídalo otra otro paga",
    "pagar pagues para pedido perdona perdón pero personas pon por porque puede puedes que quería quiero quisiera",
    "reserva se seis semana ser si siete sin sino solo son sorry stop su sus sábado sí también tampoco tarde te",
    "tengo tiene todos transfiere treinta tres tu un una uno unos usted vale veinte vez viernes y ya yo",
  ],
  falseFriends: ["a", "de", "once", "mil"],
};
