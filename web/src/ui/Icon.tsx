/** Line drawings on a grid of 24. */
const ICONS = {
  play: "M7 3.5a3.5 3.5 0 1 0 .01 0zM17 13.5a3.5 3.5 0 1 0 .01 0zM7 13.5a3.5 3.5 0 1 0 .01 0zM17 4v6M14 7h6",
  friend:
    "M9 4.5a3.5 3.5 0 1 0 .01 0zM2.5 20c.5-3.5 3-5.5 6.5-5.5s6 2 6.5 5.5M16 5a3.2 3.2 0 0 1 0 6.2M18 15c2 .7 3.2 2.4 3.5 5",
  analyse: "M10.5 3.5a7 7 0 1 0 .01 0zM15.6 15.6 21 21M7 12l2.3-2.7 2.2 2L14 8.5",
  puzzles: "M12 3a9 9 0 1 0 .01 0zM12 7.5a4.5 4.5 0 1 0 .01 0zM12 12h.01",
  learn: "M12 6.5C10 5 7 4.5 3 5v13.5c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5zV20",
  settings: "M4 7h9M18 7h2M15.5 4.5a2.5 2.5 0 1 0 .01 0zM4 17h2M11 17h9M8.5 14.5a2.5 2.5 0 1 0 .01 0z",
  help: "M12 3a9 9 0 1 0 .01 0zM9.4 9.5a2.6 2.6 0 1 1 4 2.2c-.9.6-1.4 1.1-1.4 2M12 16.8h.01",
  new: "M12 5v14M5 12h14",
  undo: "M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
  redo: "M15.5 5 20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H14",
  reset: "M4 4.5v5h5M4.5 9.5a8 8 0 1 1-.3 4.3",
  hint: "M9 17c0-2.5-3-3.8-3-7.8a6 6 0 0 1 12 0c0 4-3 5.3-3 7.8zM10 20.5h4",
  review: "M4 4v16h16M8 15l3.5-5 3.5 3 4.5-6.5",
  link: "M10 14a4 4 0 0 0 5.7 0l3.5-3.5a4 4 0 0 0-5.7-5.7L12.3 6M14 10a4 4 0 0 0-5.7 0l-3.5 3.5a4 4 0 0 0 5.7 5.7l1.2-1.2",
  share: "M12 15V3.5M8 7l4-3.5L16 7M8 11H5v9h14v-9h-3",
  open: "M14 4h6v6M20 4l-9 9M10 6H5v13h13v-5",
  check: "M5 12.5 10 17.5 19 7",
  close: "M6 6l12 12M18 6 6 18",
  flag: "M6 21V4M6 5c4-2.5 8 2.5 13 0v9c-5 2.5-9-2.5-13 0",
  draw: "M5 9h14M5 15h14",
  swap: "M16 3.5l4 4-4 4M20 7.5H6M8 12.5l-4 4 4 4M4 16.5h14",
  eye: "M2.5 12C5 7.5 8 5.5 12 5.5s7 2 9.5 6.5C19 16.5 16 18.5 12 18.5S5 16.5 2.5 12zM12 9a3 3 0 1 0 .01 0z",
  first: "M6 5v14M18 5l-7 7 7 7",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
};

export type IconName = keyof typeof ICONS;

/** One of the shared icons by `name`, or a `path` of the caller's own on the same grid. */
export function Icon({ name, path }: { name?: IconName; path?: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={name ? ICONS[name] : path} />
    </svg>
  );
}
