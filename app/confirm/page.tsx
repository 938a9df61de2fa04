export { UserPage as default } from "@/components/user-page/user-page";
