package main

// worths has the percentage of harm that each boon saves, as the boons report measures it.
var worths = map[string]int{}

// bondWorths has the same for the bond of each family.
var bondWorths = map[string]int{}
