export { SearchScreen as default } from "@/components/search/search-screen";
