// Package openssh tries net/sshd with the system's own ssh, on a sealed LAN. Its
// benchmarks take minutes, nearly all of them spent waiting.
package openssh
