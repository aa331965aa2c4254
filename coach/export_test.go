package coach

// Sentences has an entry for every code.
var Sentences = sentences
