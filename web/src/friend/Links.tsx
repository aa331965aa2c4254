import { useState } from "preact/hooks";
import { t as common } from "../texts";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { Dialog } from "../ui/Dialog";
import type { Hosting, Room } from "./rooms";
import { roomAddress } from "./seats";
import { t } from "./texts";

/** An address to copy, or to hand to the device's own sharing. */
export function LinkBox({ label, address, shareable }: { label: string; address: string; shareable?: boolean }) {
  // Closing the share sheet rejects the promise, and is no fault.
  const share = () => navigator.share({ url: address }).catch(() => undefined);
  return (
    <div class="link-box">
      <input
        class="field"
        readOnly
        aria-label={label}
        value={address}
        onFocus={(event) => event.currentTarget.select()}
      />
      <CopyButton look="primary" text={address}>
        {common("play.share")}
      </CopyButton>
      {shareable && "share" in navigator && <Button onClick={share}>{t("invite.share")}</Button>}
    </div>
  );
}

export function LoopbackNotice({ hosting }: { hosting: Hosting }) {
  if (hosting.reach !== "loopback") return null;
  return (
    <div class="notice small">
      <strong>{t("loopback")}</strong> {t("loopback.fix")} <code class="notation">inarow serve --addr :4343</code>
    </div>
  );
}

/** Shows the private link that carries a seat to another device. */
export function SeatLinkButton({ room, hosting, secret }: { room: Room; hosting: Hosting; secret: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="swap" look="quiet small" onClick={() => setOpen(true)}>
        {t("seat")}
      </Button>
      {open && (
        <Dialog title={t("seat")} onClose={() => setOpen(false)}>
          <p>{t("seat.how")}</p>
          <LinkBox label={t("seat.link")} address={roomAddress(room, hosting, secret)} />
          <LoopbackNotice hosting={hosting} />
        </Dialog>
      )}
    </>
  );
}
