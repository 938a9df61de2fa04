export { ReportsScreen as default } from "@/components/reports/reports-screen";
