// Package soak puts four real programs, one of them OpenSSH, through a seeded run of
// troubles on a sealed LAN with a 100 ms round trip. After each, everybody must be back
// in one room, with play going on and with recordings that agree.
//
// By default it meets each kind of trouble once. For more:
//
//	go test ./cmd/internal/test/e2e/soak -v -timeout 0 -length 1h -seed 100
//
// A seed fixes the troubles and whom they befall, but not the timing of real processes.
package soak
