export { SetupScreen as default } from "@/components/session/setup-screen";
