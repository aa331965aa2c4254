export const en = {
  topic: "Topic",
  rules: "Rules",
  levels: "Levels",
  history: "History",
  notation: "How moves are written",
  keys: "Keyboard",
  names: "The games’ names belong to their publishers.",
};
