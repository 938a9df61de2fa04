export { CatalogueScreen as default } from "@/components/catalogue/catalogue-screen";
