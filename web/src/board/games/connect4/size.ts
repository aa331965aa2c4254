import type { Translator } from "../../../lib/i18n";
import type { Size } from "../../../lib/types";
import { t } from "./texts";

export const STANDARD = { id: "connect4", size: { columns: 7, rows: 6, inarow: 4 } };

export const FILES = "abcdefghi";

/** A link is read before any answer has come, so the limits stand here too. A test holds them to the server's. */
const ID = /^connect([3-5])-([4-9])x([4-9]|10)$/;

export function sizeOf(id: string): Size | undefined {
  const [, inarow, columns, rows] = ID.exec(id)?.map(Number) ?? [];
  return inarow && columns && rows ? { columns, rows, inarow } : undefined;
}

const spell = ({ columns, rows, inarow }: Size) => `connect${inarow}-${columns}x${rows}`;

const isStandard = (size: Size) => spell(size) === spell(STANDARD.size);

export const idOf = (size: Size) => (isStandard(size) ? STANDARD.id : spell(size));

/** Fills a board's numbers into texts. Off the usual board, `sized.KEY` stands in for a text that is only true there. */
export function textsFor<Key extends string>(size: Size, texts: Translator<Key>) {
  function find(key: string, params = {}) {
    const count = t.find(`count.${size.inarow}`) ?? "";
    const all = {
      ...size,
      count,
      Count: count.charAt(0).toUpperCase() + count.slice(1),
      title: t.find(`title.${size.inarow}`) ?? "",
      lastFile: FILES.charAt(size.columns - 1),
      ...params,
    };
    return (isStandard(size) ? undefined : texts.find(`sized.${key}`, all)) ?? texts.find(key, all);
  }
  return Object.assign((key: Key, params = {}) => find(key, params) ?? "", { find });
}
