export { ToolScreen as default } from "@/components/catalogue/tool-screen";
