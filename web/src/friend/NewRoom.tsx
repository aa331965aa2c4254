import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { GAME_IDS, gameOf } from "../board/games";
import { gameName } from "../board/words";
import { blankPosition } from "../lib/positions";
import { href } from "../lib/router";
import type { GameId, Side } from "../lib/types";
import { sideOptions } from "../play/Opponent";
import { t as common } from "../texts";
import { Choice } from "../ui/Choice";
import { createRoom, type Hosting, type Pace } from "./rooms";
import { SeatForm } from "./SeatForm";
import { t } from "./texts";

/** A small picture of a game, as on the lid of its box. */
export function Cover({ game }: { game: GameId }) {
  return (
    <div class="thumbnail" aria-hidden="true">
      <Board position={{ ...blankPosition(game), pieces: gameOf(game).cover }} coordinates={false} />
    </div>
  );
}

export function NewRoom({ game, hosting }: { game: GameId; hosting: Hosting }) {
  const [side, setSide] = useState<Side | 0>(0);
  const [pace, setPace] = useState<Pace>("live");
  return (
    <SeatForm
      hosting={hosting}
      action={t("create")}
      take={(name, signal) => createRoom({ game, side, name, pace }, signal)}
    >
      <div>
        <h2>{t("title")}</h2>
        <p class="muted">{t("intro")}</p>
      </div>
      <div class="covers">
        {GAME_IDS.map((id) => (
          <a key={id} href={href("friend", { game: id })} aria-current={id === game}>
            <Cover game={id} />
            {gameName(id)}
          </a>
        ))}
      </div>
      <Choice<Side | 0>
        legend={common("play.side")}
        value={side}
        options={[...sideOptions(game), { value: 0, label: t("side.random") }]}
        onChange={setSide}
      />
      <div>
        <Choice<Pace>
          legend={t("pace")}
          value={pace}
          options={(["live", "days"] as const).map((value) => ({ value, label: t(`pace.${value}`) }))}
          onChange={setPace}
        />
        <p class="muted small pace">{t(`pace.${pace}.means`)}</p>
      </div>
    </SeatForm>
  );
}
