package study

const ShortRefutation = shortRefutation
