export { LedgerScreen as default } from "@/components/ledger/ledger-screen";
