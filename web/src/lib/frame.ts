// Whether this document is part of someone else's page.

export const isEmbedLink = (hash: string) => /^#\/?embed(\?|$)/.test(hash);

/** It was opened as a board alone, and stays one. It has no part in what the visitor has stored. */
export const EMBEDDED = isEmbedLink(location.hash);

/** It is in a frame, where the page round it can hide or disguise what a click does. */
export const FRAMED = top !== self;
