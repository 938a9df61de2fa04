export { PresetsScreen as default } from "@/components/presets/presets-screen";
