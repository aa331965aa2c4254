export const en = {
  saving: "Saving the game for use offline…",
  ready: "Ready to play offline.",
  updated: "Ready to play offline. A new version will open next time.",
  failed: "Not saved for use offline: a download failed. Your games are safe, and the next visit will try again.",
  full: "There is no room to save the game for use offline. It still works online, and your games are safe.",
  unavailable: "Offline play needs an https address, and a browser that lets this site keep files.",
  install: "Install as an app",
};
