// Package room tries the room's door, its visitors by ssh and its host's return, with real
// programs on a sealed LAN.
package room
