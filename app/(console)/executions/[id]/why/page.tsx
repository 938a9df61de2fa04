export { WhyScreen as default } from "@/components/why/why-screen";
