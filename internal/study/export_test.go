package study

const ShortRefutation = shortRefutation

var IDOf = (*Source).idOf
