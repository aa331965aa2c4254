import { Board } from "../board/Board";
import { gameOf, gamesBeside } from "../board/games";
import { gameName } from "../board/words";
import { blankPosition } from "../lib/positions";
import { href } from "../lib/router";
import { useStore } from "../lib/store";
import type { GameId, Side } from "../lib/types";
import { sideOptions } from "../play/Opponent";
import { t as common } from "../texts";
import { Choice } from "../ui/Choice";
import { createRoom, type Hosting, PACES, type Pace } from "./rooms";
import { SeatForm } from "./SeatForm";
import { type Terms, terms, termsText, withPace } from "./terms";
import { t } from "./texts";
import { duration } from "./time";

/** A small picture of a game, as on the lid of its box. */
export function Cover({ game }: { game: GameId }) {
  return (
    <div class="thumbnail" aria-hidden="true">
      <Board position={{ ...blankPosition(game), pieces: gameOf(game).cover }} coordinates={false} />
    </div>
  );
}

export function NewRoom({ game, hosting }: { game: GameId; hosting: Hosting }) {
  const chosen = useStore(terms);
  const choose = (change: Partial<Terms>) => terms.update((old) => ({ ...old, ...change }));
  const limits = PACES[chosen.pace].limits.map((value) => ({ value, label: duration(value) }));
  return (
    <SeatForm
      hosting={hosting}
      action={t("create")}
      take={(name, signal) => createRoom({ game, name, ...chosen }, signal)}
    >
      <div>
        <h2>{t("title")}</h2>
        <p class="muted intro">{t("intro")}</p>
      </div>
      <div class="covers">
        {gamesBeside(game).map((id) => (
          <a key={id} href={href("friend", { game: id })} aria-current={id === game}>
            <Cover game={id} />
            {gameName(id)}
          </a>
        ))}
      </div>
      <Choice<Side | 0>
        legend={common("play.side")}
        value={chosen.side}
        options={[...sideOptions(game), { value: 0, label: t("side.random") }]}
        onChange={(side) => choose({ side })}
      />
      <Choice<Pace>
        legend={t("pace")}
        value={chosen.pace}
        options={(["live", "days"] as const).map((value) => ({ value, label: t(`pace.${value}`) }))}
        onChange={(pace) => choose(withPace(pace))}
      />
      <div>
        <Choice
          legend={t("limit")}
          value={chosen.move_seconds}
          options={[...limits, { value: 0, label: t("limit.none") }]}
          onChange={(move_seconds) => choose({ move_seconds })}
        />
        <p class="muted small terms">{termsText(chosen)}</p>
      </div>
    </SeatForm>
  );
}
