import { t } from "../texts";
import { Button } from "../ui/Button";
import { Message } from "../ui/GameLayout";

/** Stands in for games with friends in a frame, where a disguised click could resign one. */
export function Unframed() {
  return (
    <Message title={t("framed")}>
      <Button icon="open" look="primary" href={location.href} newTab>
        {t("framed.open")}
      </Button>
    </Message>
  );
}
