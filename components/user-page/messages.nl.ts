import type { en } from "./messages.en";

export const nl: typeof en = {
  loading: "Een ogenblik…",
  retry: "Opnieuw proberen",
  invalid: {
    title: "Deze link werkt niet",
    text: "Controleer of u de hele link hebt geopend, of vraag uw assistent om een nieuwe.",
  },
  unreachable: {
    title: "Deze pagina kon niet worden geladen",
    text: "Controleer uw verbinding en probeer het zo opnieuw.",
  },
};
