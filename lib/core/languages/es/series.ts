import type { Series, SeriesNames } from "../topics/series";

export const series: Series = {
  colour: [
    "rojo|roja|naranja|amarillo|amarilla|verde|azul|morado|rosa|marrón|negro|negra|blanco|blanca|gris|plateado",
    "dorado",
  ],
  size: ["pequeño|pequeña|mediano|mediana|grande"],
  level: ["baja|bajo|media|alta|alto|urgente|crítica|crítico"],
  status: [
    "abierto|abierta|cerrado|cerrada|resuelto|resuelta|bloqueado|en curso|pendiente|terminado|borrador",
    "publicado|activo|inactivo|aprobado|rechazado",
  ],
  access: ["propietario|administrador|administradora|editora|lector|lectora|miembro|invitado"],
  visibility: ["público|pública|privado|privada|interno|confidencial"],
  tier: ["básico|básica|estándar|gratuito|turista|exprés"],
  frequency: ["diario|diaria|semanal|mensual|trimestral|anual"],
  environment: ["producción|preproducción|pruebas|desarrollo"],
  branch: [],
  room: ["cocina|salón|comedor|dormitorio|habitación|baño|pasillo|despacho|garaje|jardín|sótano|terraza"],
  seat: ["ventanilla|ventana|pasillo"],
  department: ["ventas|compras|contabilidad|facturación|soporte|logística"],
  issue: ["error|pregunta|incidencia|mejora"],
  expense: ["comidas|alojamiento|viajes|transporte|combustible"],
  mailbox: ["bandeja de entrada|archivo|papelera|borradores"],
  account: ["cuenta corriente|ahorros|efectivo"],
  language: ["inglés|neerlandés|alemán|francés|español|italiano|portugués|polaco|turco"],
  material: ["granito|roble|pino|madera|acero|cristal|mármol|cuero|algodón|lana|lino"],
  trade: ["fontanero|electricista|carpintero|pintor|cerrajero|jardinero"],
  pastime: ["natación|tenis|fútbol|boxeo|guitarra|violín|flauta|canto"],
  flavour: ["vainilla|fresa|frambuesa|limón|caramelo|pistacho|avellana"],
  meal: ["desayuno|almuerzo|cena"],
  format: [],
  tone: ["amable|cordial"],
  effort: ["fácil|difícil|leve"],
};

export const seriesNames: SeriesNames = {
  size: ["talla|tamaño"],
  level: ["prioridad"],
  status: ["estado"],
  access: ["rol"],
  environment: ["entorno"],
  room: ["sala|habitación"],
  department: ["departamento"],
  language: ["idioma"],
};
