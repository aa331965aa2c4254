import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  icon?: IconName;
  /** `primary`, `quiet`, `small`, `icon-only` (the text is for screen readers) or several of them. */
  look?: string;
  /** Unlike a disabled button, an unavailable one keeps the keyboard's focus. */
  unavailable?: boolean;
  /** Makes it a link. */
  href?: string;
  newTab?: boolean;
  onClick?(): void;
  children: ComponentChildren;
}

export function Button({ icon, look = "", unavailable, href, newTab, onClick, children }: Props) {
  const iconOnly = look.includes("icon-only");
  const shared = { class: `button ${look}`, title: iconOnly && typeof children === "string" ? children : undefined };
  const content = (
    <>
      {icon && <Icon name={icon} />}
      <span class={iconOnly ? "visually-hidden" : undefined}>{children}</span>
    </>
  );
  return href ? (
    <a {...shared} href={href} target={newTab ? "_blank" : undefined}>
      {content}
    </a>
  ) : (
    <button {...shared} type="button" aria-disabled={unavailable} onClick={() => unavailable || onClick?.()}>
      {content}
    </button>
  );
}
