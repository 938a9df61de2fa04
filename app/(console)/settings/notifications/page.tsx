export { NotificationsScreen as default } from "@/components/notifications/notifications-screen";
