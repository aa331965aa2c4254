export const en = {
  topic: "Topic",
  rules: "Rules",
  levels: "Levels",
  ladder: "The ladder",
  "ladder.text":
    "Rungs 1 to {n} rise in even steps, from one that a small child can beat to one that never spoils a game and sets traps. They err as people do, and overlook what is far off or hard to see.",
  "match.text":
    "Picks a rung before each game, from your rating and your last results, so that you win about half. It never changes strength during a game.",
  history: "History",
  notation: "How moves are written",
  keys: "Keyboard",
  names: "The games’ names belong to their publishers.",
};
