export { FirstSettingsTab as default } from "@/components/shell/settings-layout";
