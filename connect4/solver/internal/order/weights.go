package order

var seed = Weights{Feature: [Features]int16{230, 230, 250, 100, 0, -128, -30, 90, -80, -40, 100, -60, 100, -20, -40, -150}}

// Fitted holds the weights for each Situation.
var Fitted = [Situations]Weights{seed, seed, seed, seed}
