import { useEffect } from "preact/hooks";
import { t } from "../device/language";

export function useTitle(page?: string): void {
  const title = page ? `${page} · ${t("spookbox")}` : t("spookbox");
  useEffect(() => {
    document.title = title;
  }, [title]);
}
