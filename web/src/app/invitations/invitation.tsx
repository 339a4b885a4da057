import type { TableSnapshot } from "../../backend/wire";
import { t } from "../../device/language";
import { addressOf } from "../../ui/routes";
import { PublicAddress } from "./public-address";
import { Share } from "./share";

/** The ways to a table: a QR code, a link and, while a seat is open, a short code. */
export function Invitation({ table: { id, code } }: { table: TableSnapshot }) {
  return (
    <PublicAddress>
      {(root) => (
        <>
          <Share address={addressOf({ page: "table", id }, root)} />
          {code && (
            <p class="short-code">
              {t("invite.code", { address: root.replace(/^http:\/\/|\/$/g, "") })} <b>{code}</b>
            </p>
          )}
        </>
      )}
    </PublicAddress>
  );
}
