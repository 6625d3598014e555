// Package e2e tests the built program from the outside: several copies of it, each on a
// host of a sealed LAN, finding each other by mDNS and playing over QUIC.
package e2e
