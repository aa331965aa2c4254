export const en = {
  open: "Open in inarow",
  restart: "Start again",
  refused: "This board can’t be shown",
  parameter: "In its link, {name} is “{value}”, and must be one of these: {choices}.",
  noPuzzle: "There is no such puzzle.",
  tooLarge: "A puzzle needs an exact answer, and this board is too large for that.",
};
