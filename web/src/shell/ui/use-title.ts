import { useEffect } from "preact/hooks";
import { t } from "../messages";

export function useTitle(page?: string): void {
  const title = page ? `${page} · ${t("spookbox")}` : t("spookbox");
  useEffect(() => {
    document.title = title;
  }, [title]);
}
