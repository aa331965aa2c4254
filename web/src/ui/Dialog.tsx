import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../texts";
import { Button } from "./Button";

interface Props {
  title: string;
  wide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, wide, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same.
    <dialog
      ref={dialog}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={titleId}
      onClose={onClose}
      onClick={(event) => event.target === event.currentTarget && event.detail < 2 && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button icon="close" look="quiet icon-only" onClick={onClose}>
          {t("close")}
        </Button>
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

/** Asks before something that can't be undone. */
export function Confirm({ action, onConfirm, ...dialog }: Props & { action: string; onConfirm(): void }) {
  return (
    <Dialog {...dialog}>
      <p>{dialog.children}</p>
      <div class="row end">
        <Button onClick={dialog.onClose}>{t("cancel")}</Button>
        <Button
          look="primary"
          onClick={() => {
            dialog.onClose();
            onConfirm();
          }}
        >
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
