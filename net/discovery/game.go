// Package discovery finds games on the local network by multicast DNS, as the
// DNS-SD service _schloorp._udp.
//
// It works on every interface, over IPv4 and IPv6, with no route needed, and
// follows interfaces as they come and go. Where multicast can't be had it finds
// nothing, without failing: [Resolve] is the way in then.
package discovery

import (
	"errors"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
)

const (
	serviceType = "_schloorp._udp"
	serviceName = serviceType + ".local."

	// maxText keeps a TXT string, with every byte escaped, under DNS's 255.
	maxText = 64
	// maxNumber bounds every count.
	maxNumber = 1<<16 - 1
)

// Game is what a machine says about the game that it offers. Nothing vouches for it.
type Game struct {
	ID         string // the same on every machine that offers this game
	Name       string // whose it is
	Game       string // which game
	Day        string // its date, if it is a daily
	Level      int
	FreeSeats  int
	Spectators int
	Private    bool // closed to spectators
	Protocol   int  // the version that its players speak
	Port       int
	Addrs      []netip.AddrPort // filled in by Browse, best first
	// Distant means that none of them is on a link of ours, so a better may yet be heard of.
	Distant bool
}

// txt writes the game's TXT record. Texts are escaped as in a URL, since DNS
// libraries disagree about spaces, backslashes and UTF-8.
func (g Game) txt() []string {
	text := func(s string) string { return url.QueryEscape(strings.ToValidUTF8(s[:min(len(s), maxText)], "")) }
	number := func(n int) string { return strconv.Itoa(max(0, min(n, maxNumber))) }
	return []string{
		"txtvers=1",
		"id=" + text(g.ID),
		"name=" + text(g.Name),
		"game=" + text(g.Game),
		"day=" + text(g.Day),
		"protocol=" + number(g.Protocol),
		"level=" + number(g.Level),
		"free=" + number(g.FreeSeats),
		"spectators=" + number(g.Spectators),
		"private=" + strconv.FormatBool(g.Private),
	}
}

// parseTXT is lenient, so that a game of a later version is still listed and can
// explain itself when asked. What is missing or malformed reads as zero.
func parseTXT(txt []string) (Game, error) {
	value := func(key string) string {
		for _, pair := range txt {
			if k, v, _ := strings.Cut(pair, "="); strings.EqualFold(k, key) {
				return v
			}
		}
		return ""
	}
	text := func(key string) string {
		s, _ := url.QueryUnescape(value(key))
		return s
	}
	number := func(key string) int {
		n, _ := strconv.ParseUint(value(key), 10, 16)
		return int(n)
	}
	g := Game{
		ID: text("id"), Name: text("name"), Game: text("game"), Day: text("day"),
		Protocol: number("protocol"), Level: number("level"),
		FreeSeats: number("free"), Spectators: number("spectators"),
		Private: value("private") == "true",
	}
	if g.ID == "" {
		return Game{}, errors.New("the TXT record names no game id")
	}
	return g, nil
}

// Cleaner makes a stranger's text safe to show, and at most so many bytes long.
type Cleaner func(text string, maxBytes int) string

func (g Game) cleaned(clean Cleaner) Game {
	g.ID, g.Name, g.Game = clean(g.ID, maxText), clean(g.Name, maxText), clean(g.Game, maxText)
	g.Day = clean(g.Day, maxText)
	return g
}
