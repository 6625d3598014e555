// Package room tries the room's door, and its visitors by ssh, with real programs on a sealed LAN.
package room
