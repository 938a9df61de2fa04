import { useTranslations } from "use-intl";
import { isEndUser, userIn } from "@/lib/contract/end-user";

/** Words who answered, approved or acted. The end user is marked as such, since they have no account. */
export function useSignerName(): (signer: string) => string {
  const t = useTranslations("values");
  return (signer) => {
    if (!isEndUser(signer)) return signer;
    const user = userIn(signer);
    return user === "" ? t("endUser") : t("namedEndUser", { user });
  };
}
