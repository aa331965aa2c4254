export const en = {
  title: "Your games and progress",
  about:
    "They are kept in this browser. A file takes them to another, with your seats in games with friends, so keep it private.",
  save: "Save to a file",
  load: "Load a file",
  loaded: "Loaded. The file’s games and progress have joined those that were here.",
  unstored: "Loaded for this visit only: the browser’s storage is full or blocked. Keep the file.",
  large: "That file is too large to be one that inarow saved. Nothing has changed.",
  unreadable: "The browser couldn’t read that file. Nothing has changed.",
  syntax:
    "That file isn’t whole JSON in UTF-8: it is another kind of file, or was cut short or edited. Nothing has changed.",
  foreign: "That file wasn’t saved by inarow. Nothing has changed.",
  newer: "That file was saved by a newer version of inarow. Nothing has changed.",
  damaged: "That file is damaged, in its part “{entry}”. Nothing has changed.",
};
