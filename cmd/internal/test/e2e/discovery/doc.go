// Package discovery holds only tests. They run the real program on sealed LANs
// that are awkward in one way each, and see that games are found and reached, or
// that the user is told why not.
package discovery
