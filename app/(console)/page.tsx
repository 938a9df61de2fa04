export { Desk as default } from "@/components/queue/desk";
