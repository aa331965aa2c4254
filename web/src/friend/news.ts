// What a room has to tell a player: its offers, and the claims that time and absence bring.

import { otherSide } from "../lib/sides";
import { type Offer, PACES, playerOf, type Room } from "./rooms";
import { t } from "./texts";
import { countdown, duration } from "./time";
import { subjectOf } from "./words";

/** The oldest of the opponent's offers, which is the one to answer. */
export const offerToAnswer = ({ offers, you }: Room) => (you ? offers?.find(({ side }) => side !== you) : undefined);

const timeLeft = ({ claim }: Room) => claim && Math.max(claim.at - Date.now(), 0);

export const mayClaim = (room: Room) => room.claim?.side === room.you && timeLeft(room) === 0;

const isYourTurn = ({ status, position, you }: Room) => status === "playing" && position.turn === you;

/** Whether the game waits for the viewer to move, answer or claim. */
export const needsYou = (room: Room) => isYourTurn(room) || !!offerToAnswer(room) || mayClaim(room);

function offerText(room: Room, { kind, side }: Offer): string {
  // On the asker's own turn, the reply goes too.
  const what = kind === "takeback" && room.position.turn === side ? "takeback.two" : kind;
  return side === room.you ? t(`offer.${what}.sent`) : t(`offer.${what}.received`, { name: subjectOf(room, side) });
}

/** The offer that awaits the viewer's answer. */
export function questionText(room: Room): string {
  const offer = offerToAnswer(room);
  return offer ? offerText(room, offer) : "";
}

/** How the other player ended an offer, and which offer of the viewer's is open. A watcher hears of any. */
export function offerNews(room: Room): string {
  const { closed_offer: closed, offers = [], you } = room;
  const open = offers.filter(({ side }) => side === you || !you).at(-1);
  const isNews = closed && you !== 0 && (closed.side === you) !== (closed.fate === "withdrawn");
  const ended = isNews && t.find(`offer.${closed.kind}.${closed.fate}`);
  return [ended, open && offerText(room, open)].filter(Boolean).join(" ");
}

/** A claim that can be made now, by the viewer or against them. */
export function claimNews(room: Room): string {
  const { claim, you } = room;
  if (!claim || !you || timeLeft(room) !== 0) return "";
  if (claim.side !== you) return t("claim.againstYou");
  return t(`claim.${claim.cause}.now`, { name: subjectOf(room, otherSide(you)) });
}

/** When the game can be claimed. */
export function deadlineText(room: Room): string {
  const { claim, you } = room;
  const left = timeLeft(room);
  const time = countdown(left ?? 0);
  if (!you) return left && claim?.cause === "time" ? t("clock", { time }) : "";
  if (!isYourTurn(room)) return left && claim ? t(`claim.${claim.cause}.later`, { time }) : "";
  const own = left && claim?.cause === "time" ? t("clock.yours", { time }) : "";
  if (playerOf(room, otherSide(you)).connected) return own;
  const { absence } = PACES[room.pace];
  const limit = room.move_seconds ?? Number.POSITIVE_INFINITY;
  const cause = limit <= absence ? "time" : "absence";
  return `${own} ${t(`claim.${cause}.afterYourMove`, { time: duration(Math.min(limit, absence)) })}`.trim();
}
