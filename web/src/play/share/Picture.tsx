import { useRef, useState } from "preact/hooks";
import { pictureText } from "../../board/Board";
import { problemText, stateText } from "../../board/words";
import { useAnswer } from "../../lib/answers";
import type { Position } from "../../lib/types";
import { t as shell } from "../../texts";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/Choice";
import { t } from "./texts";

/** Pixels of a PNG to each unit of the drawing: enough for print. */
const SCALE = 2;
const LONGEST_NAME = 60;

function pngOf(image: HTMLImageElement): string {
  const canvas = document.createElement("canvas");
  canvas.width = SCALE * image.naturalWidth;
  canvas.height = SCALE * image.naturalHeight;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png");
}

function save(href: string, { game, pos }: Position, extension: string) {
  const name = `${game} ${pos}`.slice(0, LONGEST_NAME).match(/\w+/g)?.join("-");
  Object.assign(document.createElement("a"), { href, download: `${name}.${extension}` }).click();
}

/** Shows the picture of a position, and saves it. */
export function Picture({ position }: { position: Position }) {
  const { game, pos } = position;
  const [coordinates, setCoordinates] = useState(false);
  const title = `${pictureText(position)}. ${stateText(position)}`;
  const query = { pos, title, coordinates: String(coordinates) };
  const { data, problem, retry } = useAnswer<{ svg: string }>(`${game}/picture`, query);
  const source = data && `data:image/svg+xml,${encodeURIComponent(data.svg)}`;
  const image = useRef<HTMLImageElement>(null);
  const [loaded, setLoaded] = useState<string>();
  return (
    <section>
      <h3>{t("picture")}</h3>
      <div class="share-picture">
        {source && <img ref={image} src={source} alt={title} onLoad={() => setLoaded(source)} />}
        {problem && (
          <>
            <p role="alert">{problemText(problem)}</p>
            <Button onClick={retry}>{shell("retry")}</Button>
          </>
        )}
      </div>
      <Switch label={t("picture.coordinates")} on={coordinates} onChange={setCoordinates} />
      <div class="row">
        <Button
          look="primary"
          unavailable={!source || loaded !== source}
          onClick={() => image.current && save(pngOf(image.current), position, "png")}
        >
          {t("picture.save")}
        </Button>
        <Button unavailable={!source} onClick={() => source && save(source, position, "svg")}>
          {t("picture.svg")}
        </Button>
      </div>
    </section>
  );
}
