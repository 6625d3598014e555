// Package layout holds only tests. They enforce which packages may import which,
// and keep out of the simulations whatever could differ between two machines.
package layout
