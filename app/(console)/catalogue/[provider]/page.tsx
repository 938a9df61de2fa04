export { GapsScreen as default } from "@/components/catalogue/gaps-screen";
