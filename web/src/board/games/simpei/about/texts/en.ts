export const en = {
  "worlds.title": "Two worlds",
  worlds:
    "The 16 raised points are the upper world, and the 9 hollows are the lower. Each side places its four pieces in turn, on any empty point. Only the very first piece must go on one of the four raised points in the middle.",
  "three.title": "Exactly three win",
  three:
    "You win when the piece that you have just played stands in an unbroken line of exactly three of yours, all in one world: across, upright or diagonally. Four in a line don’t win.",
  "fling.title": "Enclose and fling",
  fling:
    "When your move traps one or two opposing pieces in a line between two of yours, you must fling them to empty points of your choice, in either world. Moving between two opposing pieces is safe.",
  "slide.title": "Then slide",
  slide:
    "Once all eight pieces are down, a turn slides one of yours to an empty neighbouring point of the other world. If none can slide, you pass. The third time that a position comes up, the game is a draw.",
  "bad.title": "A bad three",
  bad: "A three that your opponent’s fling gave you doesn’t win. But you can slide a piece out of it and back in, and then it does.",
  notation:
    "Each point has a letter. L places a piece on L, and L-V slides one from L to V. Flings follow in brackets: G(L>E) plays G, and flings the piece on L to E.",
  keys: "Type a point’s letter, or pick it with the arrows and press Enter. Escape takes back a half-made move. The letters can be shown in Settings.",
  "level.1":
    "For learning the moves. It wins if it can, blocks your threats and makes its own, but encloses your pieces only to win or when it has no other move.",
  "level.2":
    "It encloses and flings too, and puts your pieces where they threaten nothing. It never lets you win on your next move if it can help it.",
  "level.3": "It judges the whole board, line by line, and after a strong fling it reads on to its own next move.",
  "level.4": "It looks for a hard reach, a threat that no reply can stop, and keeps you from making one.",
  "level.perfect":
    "It knows the exact result of every position. Moving second, it always wins, within 22 moves in all. Let it start, and you have a chance.",
  "history.1": "Shimpei Takahashi designed Simpei, and Bandai published it in 2005. It is now out of print.",
  "history.2":
    "Tetsuro Tanaka solved it by computer in 2006. With perfect play the second player wins, on the 22nd move of the game.",
  "history.3": "That rests on the rule for the first piece: if it could go anywhere, the first player would win.",
};
