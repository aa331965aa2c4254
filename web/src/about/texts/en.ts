export const en = {
  topic: "Topic",
  rules: "Rules",
  levels: "Levels",
  history: "History",
  notation: "How moves are written",
  keys: "Keyboard",
  names: "The games’ names belong to their publishers.",

  "connect4.drop.title": "Drop a disc",
  "connect4.drop": "Take turns to pick a column. The disc falls to its lowest free cell. A full column takes no more.",
  "connect4.win.title": "Line up four",
  "connect4.win":
    "Four or more of your discs in a line win: across, upright or diagonally. A full board with no line is a draw.",
  "connect4.threat.title": "Make two threats",
  "connect4.threat":
    "An empty cell that would complete four is a threat. Your opponent can block one, but not two at once.",
  "connect4.notation":
    "A move is its column’s number, 1 to 7 from the left. A cell is its column’s letter, a to g, and its row from the bottom: d1 is the lowest cell in the middle.",
  "connect4.keys": "Press 1 to 7, or pick a column with the arrows and press Enter.",
  "connect4.level.easy":
    "It wins if it can, and blocks you when you are about to. Otherwise it drops somewhere near the centre. Two threats at once will beat it.",
  "connect4.level.hard":
    "It tries every way that the next six moves can go, and weighs all 69 lines of four. It sees simple traps coming, but not slow ones.",
  "connect4.level.expert":
    "It searches deeper and deeper for about a third of a second. Near the end of a game it sees all the way, and answers at once.",
  "connect4.level.perfect":
    "It knows the exact result of every position. It takes the quickest win, holds a draw, and resists longest when lost. To beat it, start in the centre and never slip.",
  "connect4.history.1": "Milton Bradley published the game as Connect Four in 1974.",
  "connect4.history.2":
    "In 1988 James Allen and Victor Allis each solved it, independently: the first player wins, and only by starting in the centre. Allis’s master’s thesis did it with nine rules of strategy, rather than with search alone.",
  "connect4.history.3": "Nine Men’s Morris and checkers have been solved since.",

  "simpei.worlds.title": "Two worlds",
  "simpei.worlds":
    "The 16 raised points are the upper world, and the 9 hollows are the lower. Each side places its four pieces in turn, on any empty point. Only the very first piece must go on one of the four raised points in the middle.",
  "simpei.three.title": "Exactly three win",
  "simpei.three":
    "You win when the piece that you have just played stands in an unbroken line of exactly three of yours, all in one world: across, upright or diagonally. Four in a line don’t win.",
  "simpei.fling.title": "Enclose and fling",
  "simpei.fling":
    "When your move traps one or two opposing pieces in a line between two of yours, you must fling them to empty points of your choice, in either world. Moving between two opposing pieces is safe.",
  "simpei.slide.title": "Then slide",
  "simpei.slide":
    "Once all eight pieces are down, a turn slides one of yours to an empty neighbouring point of the other world. If none can slide, you pass. The third time that a position comes up, the game is a draw.",
  "simpei.bad.title": "A bad three",
  "simpei.bad":
    "A three that your opponent’s fling gave you doesn’t win. But you can slide a piece out of it and back in, and then it does.",
  "simpei.notation":
    "Each point has a letter. L places a piece on L, and L-V slides one from L to V. Flings follow in brackets: G(L>E) plays G, and flings the piece on L to E.",
  "simpei.keys":
    "Type a point’s letter, or pick it with the arrows and press Enter. Escape takes back a half-made move. The letters can be shown in Settings.",
  "simpei.level.1":
    "For learning the moves. It wins if it can, blocks your threats and makes its own, but encloses your pieces only to win or when it has no other move.",
  "simpei.level.2":
    "It encloses and flings too, and puts your pieces where they threaten nothing. It never lets you win on your next move if it can help it.",
  "simpei.level.3":
    "It judges the whole board, line by line, and after a strong fling it reads on to its own next move.",
  "simpei.level.4": "It looks for a hard reach, a threat that no reply can stop, and keeps you from making one.",
  "simpei.level.perfect":
    "It knows the exact result of every position. Moving second, it always wins, within 22 moves in all. Let it start, and you have a chance.",
  "simpei.history.1": "Shimpei Takahashi designed Simpei, and Bandai published it in 2005. It is now out of print.",
  "simpei.history.2":
    "Tetsuro Tanaka solved it by computer in 2006. With perfect play the second player wins, on the 22nd move of the game.",
  "simpei.history.3":
    "That rests on the rule for the first piece: if it could go anywhere, the first player would win.",
};
