import { createStore } from "@/components/ui/store";

/** False from a request that got no reply until one that does. */
export const connected = createStore(true);
