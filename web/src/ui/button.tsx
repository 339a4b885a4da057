import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { Icon, type IconName } from "../art/icons";
import { linkTo, type Route } from "./routes";
import { useLoaded } from "./use-loaded";
import "./button.css";

interface Look {
  icon: IconName;
  label: string;
  /** Gold for the one thing to do next, and round for an icon without its label. */
  look?: "gold" | "plain" | "round";
}

function Face({ icon, label, look }: Look) {
  return (
    <>
      <span class="button-icon">
        <Icon name={icon} />
      </span>
      <span class={look === "round" ? "unseen" : undefined}>{label}</span>
    </>
  );
}

type ButtonProps = Look & Omit<ButtonHTMLAttributes<HTMLButtonElement>, "icon" | "label">;

const refuse = (event: Event) => event.preventDefault();

/** A disabled one keeps the focus, which the browser's own `disabled` would drop. */
export function Button({ icon, label, look = "plain", disabled, onClick, ...rest }: ButtonProps) {
  const title = look === "round" ? label : undefined;
  return (
    <button
      type="button"
      class={`button ${look}`}
      title={title}
      aria-disabled={disabled}
      onClick={disabled ? refuse : onClick}
      {...rest}
    >
      <Face icon={icon} label={label} look={look} />
    </button>
  );
}

export function LinkButton({ to, icon, label, look = "plain", ...rest }: Look & { to: Route }) {
  return (
    <a
      class={`button ${look}`}
      title={look === "round" ? label : undefined}
      {...linkTo(to)}
      {...rest}
    >
      <Face icon={icon} label={label} look={look} />
    </a>
  );
}

interface DownloadProps {
  /** The name to save the file under. */
  name: string;
  address(): Promise<string>;
  /** For screen readers. Without children the button is round, and this is its only text. */
  label: string;
  children?: ComponentChildren;
}

export function DownloadButton({ name, address, label, children }: DownloadProps) {
  const href = useLoaded(address).value;
  const [look, title] = children ? ["plain"] : ["round", label];
  return (
    <a class={`button ${look}`} title={title} href={href} download={name}>
      <Face icon="download" label={children ? `${label} ` : label} look="round" />
      {children}
    </a>
  );
}
