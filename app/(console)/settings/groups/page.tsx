export { GroupsScreen as default } from "@/components/people/groups-screen";
