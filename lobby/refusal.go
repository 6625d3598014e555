package lobby

import (
	"fmt"
	"strings"
)

// Reason is why a caller is turned away.
type Reason uint8

// The reasons.
const (
	// Over is a member who is leaving.
	Over Reason = iota
	// Declined is a person's no. Unattended and UnattendedPrivate have nobody to
	// say yes to a player, and to a spectator.
	Declined
	Unattended
	UnattendedPrivate
	// Full has no seat, Crowded no room for a spectator, and Busy too many requests.
	Full
	Crowded
	Busy
	// TooSlow took too long to catch up.
	TooSlow
	// Removed is somebody whom the host has turned out.
	Removed
	// Versions are too far apart to play together.
	Versions
	// Breach is a message against the protocol.
	Breach
)

// maxDetailBytes bounds what a refusal adds to its reason.
const maxDetailBytes = 300

// Refusal is a no that makes calling again pointless. It is the last message on its connection.
type Refusal struct {
	Reason Reason
	// By is who refuses. Detail says which versions differ, or what the breach was.
	By, Detail string
}

func (*Refusal) kind() byte { return 'N' }
func (r *Refusal) fields(c *codec) {
	c.choice((*uint8)(&r.Reason), uint8(Breach))
	c.name(&r.By)
	c.text(&r.Detail, maxDetailBytes)
}

// sentences have @ for who refuses, and # for the detail.
var sentences = [...]string{
	Over:              "that game has ended",
	Declined:          "@ declined your request",
	Unattended:        "declined: nobody is at @'s game to say yes; a headless host needs --open",
	UnattendedPrivate: "declined: @'s game is private, and nobody is there to say yes",
	Full:              "@'s game is full; `schloorp watch` lets you look on",
	Crowded:           "@'s game is full: it has 100 people in it; try again later",
	Busy:              "@ has too many requests waiting; try again in a moment",
	TooSlow:           "you took too long to catch up with the game",
	Removed:           "@ removed you from the game",
	Versions:          "#",
	Breach:            "@ received #",
}

func (r *Refusal) Error() string {
	return strings.NewReplacer("@", r.By, "#", r.Detail).Replace(sentences[r.Reason])
}

// otherProtocol starts the reason for hanging up on a hello of another protocol. The
// rest is a sentence for the caller's user. Like hello, this never changes, since the
// two ends have no other message in common.
const otherProtocol = "refused: "

// differentVersions is addressed to the caller. Each side has a program's version,
// and a number that goes with it.
func differentVersions(host, hosts, callers, kind string, hostsNumber, callersNumber uint16) string {
	return fmt.Sprintf("different versions: %s has Schloorp %s (%s %d) and you have %s (%s %d); put the same one on both machines",
		host, hosts, kind, hostsNumber, callers, kind, callersNumber)
}
