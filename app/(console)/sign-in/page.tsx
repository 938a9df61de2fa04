export { SignedInRedirect as default } from "@/components/session/signed-in-redirect";
