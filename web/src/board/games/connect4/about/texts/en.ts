export const en = {
  "drop.title": "Drop a disc",
  drop: "Take turns to pick a column. The disc falls to its lowest free cell. A full column takes no more.",
  "win.title": "Line up {count}",
  win: "{Count} or more of your discs in a line win: across, upright or diagonally. A full board with no line is a draw.",
  "threat.title": "Make two threats",
  threat: "An empty cell that would complete {count} is a threat. Your opponent can block one, but not two at once.",
  notation:
    "A move is its column’s number, 1 to {columns} from the left. A cell is its column’s letter, a to {lastFile}, and its row from the bottom: a1 is the lowest cell on the left.",
  keys: "Press 1 to {columns}, or pick a column with the arrows and press Enter.",
  "level.easy":
    "It wins if it can, and blocks you when you are about to. Otherwise it drops somewhere near the centre. Two threats at once will beat it.",
  "level.hard":
    "It tries every way that the next six moves can go, and weighs all 69 lines of four. It sees simple traps coming, but not slow ones.",
  "level.expert":
    "It searches deeper and deeper for about a third of a second. Near the end of a game it sees all the way, and answers at once.",
  "level.perfect":
    "It knows the exact result of every position. It takes the quickest win, holds a draw, and resists longest when lost. To beat it, start in the centre and never slip.",
  "sized.level.hard":
    "It tries every way that the next six moves can go, and weighs every line on the board. It sees simple traps coming, but not slow ones.",
  "sized.level.perfect":
    "It works out the exact result of every position. It takes the quickest win, holds a draw, and resists longest when lost.",
  "history.1": "Milton Bradley published the game as Connect Four in 1974.",
  "history.2":
    "In 1988 James Allen and Victor Allis each solved it, independently: the first player wins, and only by starting in the centre. Allis’s master’s thesis did it with nine rules of strategy, rather than with search alone.",
  "sized.history.2":
    "In 1988 James Allen and Victor Allis each solved it on the usual board of 7 columns and 6 rows, where the first player wins. On other boards the result may be a draw, or a win for the second player.",
  "history.3": "Nine Men’s Morris and checkers have been solved since.",
};
