import type { Series, SeriesNames } from "../topics/series";

export const series: Series = {
  colour: [
    "rood|rode|oranje|geel|gele|groen|blauw|paars|roze|bruin|zwart|wit|witte|grijs|grijze|zilver|goud",
    "antraciet",
  ],
  size: ["klein|middel|groot|grote"],
  level: ["laag|lage|normaal|gemiddeld|hoog|hoge|spoed|kritiek|dringend"],
  status: [
    "gesloten|opgelost|geblokkeerd|in behandeling|afgerond|concept|gepubliceerd|actief|inactief|goedgekeurd",
    "afgewezen|wachtend",
  ],
  access: ["eigenaar|beheerder|bewerker|redacteur|lezer|lid|gast"],
  visibility: ["openbaar|privé|intern|vertrouwelijk"],
  tier: ["basis|standaard|zakelijk"],
  frequency: ["dagelijks|wekelijks|maandelijks|jaarlijks"],
  environment: ["productie|acceptatie|ontwikkeling"],
  branch: [],
  room: [
    "keuken|woonkamer|eetkamer|slaapkamer|badkamer|hal|gang|werkkamer|kantoor|tuin|zolder|kelder|kinderkamer",
    "schuur",
  ],
  seat: ["raam|gangpad|midden"],
  department: ["verkoop|inkoop|boekhouding|klantenservice|logistiek|administratie"],
  issue: ["fout|vraag|storing|verbetering"],
  expense: ["maaltijden|reiskosten|brandstof|boodschappen|verblijf"],
  mailbox: ["archief|prullenbak|concepten|nieuwsbrieven"],
  account: ["betaalrekening|spaarrekening|creditcard|contant"],
  language: ["engels|nederlands|duits|frans|spaans|italiaans|portugees|pools|turks"],
  material: ["graniet|eiken|grenen|hout|staal|glas|marmer|leer|katoen|wol|linnen"],
  trade: ["loodgieter|elektricien|timmerman|schilder|dakdekker|slotenmaker|schoonmaker|hovenier|monteur"],
  pastime: ["zwemmen|voetbal|boksen|gitaar|viool|fluit|zang"],
  flavour: ["vanille|chocolade|aardbei|framboos|citroen|karamel|hazelnoot"],
  meal: ["ontbijt|avondeten|diner"],
  format: [],
  tone: ["vriendelijk|formeel|informeel|zakelijk"],
  effort: ["makkelijk|moeilijk|zwaar"],
};

export const seriesNames: SeriesNames = {
  colour: ["kleur"],
  size: ["maat"],
  level: ["prioriteit"],
  access: ["rol"],
  environment: ["omgeving"],
  room: ["kamer"],
  department: ["afdeling"],
  language: ["taal"],
};
