export const en = {
  analysing: "Working out the values. You can move meanwhile.",
  clear: "Clear",
  values: "Values",
  backToMain: "Back to the game",
  candidates: "{side} to move",
  recent: "Review a recent game",
  "label.win": "Win",
  "label.draw": "Draw",
  "label.loss": "Loss",
  "label.in": "in {n}",
  "label.best": "{value}, the best here",

  "threats.of": "{side}: {list}",
  "threats.none": "none",
  "threats.odd": "{cell} (odd row)",
  "threats.even": "{cell} (even row)",

  playOn: "Play on",
  "playOn.title": "Play on from here",
  "playOn.side": "Your side",

  paste: "Paste",
  "paste.title": "Paste a game",
  "paste.label": "Moves, a position or a link",
  "paste.open": "Open",
  "paste.before": "Open up to that move",
};
