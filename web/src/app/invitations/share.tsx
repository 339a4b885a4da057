import { useRef, useState } from "preact/hooks";
import { t } from "../../device/language";
import { Button } from "../../ui/button";
import { useLoaded } from "../../ui/use-loaded";
import "./invitations.css";

/** A camera cannot read a denser code off a screen, and at three times this there is none. */
const LONGEST_IN_A_CODE = 1000;

/** An address as a QR code and as text to copy. Both are made here, since it may hold a key. */
export function Share({ address }: { address: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = () => {
    field.current?.select();
    // The clipboard API would be the modern way, but plain http does not have it.
    setCopied(document.execCommand("copy"));
  };
  return (
    <div class="share">
      {address.length <= LONGEST_IN_A_CODE && <QrCode text={address} />}
      <input ref={field} class="field" readOnly aria-label={t("share.link")} value={address} />
      <Button
        icon={copied ? "check" : "link"}
        label={t(copied ? "share.copied" : "share.copy")}
        onClick={copy}
      />
    </div>
  );
}

function QrCode({ text }: { text: string }) {
  const code = useLoaded(() => import("uqr")).value?.encode(text, { border: 4 });
  const size = code?.size ?? 1;
  const dots = code?.data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr-code" role="img" aria-label={t("share.qr")} viewBox={`0 0 ${size} ${size}`}>
      <path d={dots?.join("")} />
    </svg>
  );
}
