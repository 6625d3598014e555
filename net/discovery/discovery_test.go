// These tests open no socket. Those that multicast, in network namespaces, are
// in cmd/internal/test/e2e/discovery.
package discovery

import (
	"fmt"
	"net"
	"net/netip"
	"reflect"
	"strings"
	"testing"
	"time"
)

var (
	ann   = Game{ID: "g1", Name: `Ann "Zoë" \ O'Hara`, Game: "ogre", Level: 3, FreeSeats: 1, Spectators: 2, Private: true, Protocol: 1, Port: 7447}
	epoch = time.Unix(0, 0)
	here  = ifaces{withAddrs("eth0", "10.0.0.2/24"), withAddrs("docker0", "172.17.0.1/16")}
)

func withAddrs(name string, prefixes ...string) Interface {
	in := Interface{Interface: net.Interface{Name: name}}
	for _, p := range prefixes {
		in.Prefixes = append(in.Prefixes, netip.MustParsePrefix(p))
	}
	return in
}

func announcement(z *zone, ttl uint32, claims ...string) []byte {
	return message{}.pack(response(z.records(serviceName, withAddrs("eth0", claims...), ttl)))[0].packet
}

// hear passes an announcement through the wire format into d.
func hear(t *testing.T, d directory, z *zone, ttl uint32, source string, claims ...string) {
	t.Helper()
	for _, s := range parseAnswer(announcement(z, ttl, claims...), netip.MustParseAddr(source)) {
		d.add(s, epoch)
	}
}

func TestTheTXTRecordKeepsItsFormat(t *testing.T) {
	const want = "txtvers=1 id=g1 name=Ann+%22Zo%C3%AB%22+%5C+O%27Hara game=ogre day= protocol=1 level=3 free=1 spectators=2 private=true"
	if got := strings.Join(ann.txt(), " "); got != want {
		t.Errorf("got %s", got)
	}
}

func TestAGameCrossesTheWireUnchanged(t *testing.T) {
	d, want := directory{}, ann
	hear(t, d, newZone(ann), recordTTL, "10.0.0.1", "10.0.0.1/24")
	want.Addrs = []netip.AddrPort{netip.MustParseAddrPort("10.0.0.1:7447")}
	if got := d.games(here); !reflect.DeepEqual(got, []Game{want}) {
		t.Errorf("got %+v", got)
	}
}

func TestNamesAreBoundedAndEveryTextIsGivenToTheCleaner(t *testing.T) {
	d := directory{}
	hear(t, d, newZone(Game{ID: "g", Name: strings.Repeat("界", 500), Port: 1}), recordTTL, "10.0.0.1", "10.0.0.1/24")
	if got := d.games(here)[0].Name; got != strings.Repeat("界", 21) {
		t.Errorf("a long name became %q", got)
	}
	g, err := parseTXT([]string{"id=g", "NAME=%1B%5B2J%C2%9Bevil%E2%80%AE%FF%0A", "level=-4", "new=key"})
	quoted := func(text string, maxBytes int) string { return fmt.Sprintf("%+q in %d", text, maxBytes) }
	if g = g.cleaned(quoted); err != nil || g.Name != `"\x1b[2J\u009bevil\u202e\xff\n" in 64` || g.ID != `"g" in 64` || g.Game != `"" in 64` || g.Level != 0 {
		t.Errorf("got %+v, %v", g, err)
	}
}

func TestTwoAdvertsOfOneGameMergeWithTheSurestAddressFirst(t *testing.T) {
	d, partner := directory{}, ann
	partner.Port = 9000
	first := newZone(ann)
	hear(t, d, first, recordTTL, "fe80::1%eth0", "192.168.7.1/24", "172.17.0.1/16", "203.0.113.9/24", "127.0.0.1/8", "fe80::1/64")
	hear(t, d, first, recordTTL, "10.0.0.1", "10.0.0.1/24")
	hear(t, d, newZone(partner), recordTTL, "10.0.0.3", "10.0.0.3/24")
	games := d.games(here)
	const want = "[10.0.0.1:7447 10.0.0.3:9000 [fe80::1%eth0]:7447 192.168.7.1:7447]"
	if len(games) != 1 || fmt.Sprint(games[0].Addrs) != want {
		t.Fatalf("got %v", games)
	}
	hear(t, d, first, 0, "10.0.0.1", "10.0.0.1/24")
	if got := fmt.Sprint(d.games(here)[0].Addrs); got != "[10.0.0.3:9000]" {
		t.Errorf("after one goodbye: %s", got)
	}
}

func TestASilentGameIsForgottenWithinFiveSeconds(t *testing.T) {
	d := directory{}
	hear(t, d, newZone(ann), recordTTL, "10.0.0.1", "10.0.0.1/24")
	if d.expire(epoch.Add(doubtAfter + 3*doubtEvery)); len(d) != 1 {
		t.Error("forgotten too soon")
	}
	if d.expire(epoch.Add(5 * time.Second)); len(d) != 0 {
		t.Error("still listed")
	}
}

func TestAFloodOfAdvertsIsBoundedAndDisplacesNothing(t *testing.T) {
	d, z := directory{}, newZone(ann)
	hear(t, d, z, recordTTL, "10.0.0.1", "10.0.0.1/24")
	for i := range 2 * maxAdverts {
		source := fmt.Sprintf("10.1.%d.%d", i/256, i%256)
		hear(t, d, z, recordTTL, source, source+"/8")
		hear(t, d, newZone(Game{ID: source, Name: "spam", Port: 1}), recordTTL, source, source+"/8")
	}
	games := d.games(here)
	if first := games[0]; len(games) != maxAdverts || len(first.Addrs) > maxRoutes || first.Addrs[0].String() != "10.0.0.1:7447" {
		t.Errorf("%d games, the first being %v", len(games), first)
	}
}

func TestResolve(t *testing.T) {
	for address, want := range map[string]string{
		"10.0.0.1":        "[10.0.0.1:7447]",
		" 10.0.0.1:9000 ": "[10.0.0.1:9000]", //nolint:gocritic // pasted with spaces
		"fd00::1":         "[[fd00::1]:7447]",
		"[fd00::1]":       "[[fd00::1]:7447]",
		"[fd00::1]:9":     "[[fd00::1]:9]",
		"::ffff:10.0.0.1": "[10.0.0.1:7447]",
		"":                "is not an address",
		":7447":           "is not an address",
		"10.0.0.256":      "is not an address",
		"10.0.1":          "is not an address",
		"a:b:c":           "is not an address",
		"::ffff:0.0.0.0":  "not one machine's",
		"255.255.255.255": "not one machine's",
		"0.0.0.0":         "not one machine's",
		"10.0.0.1:":       "from 1 to 65535",
		"10.0.0.1:70000":  "from 1 to 65535",
	} {
		addrs, err := Resolve(t.Context(), address)
		if got := fmt.Sprint(addrs, err); !strings.Contains(got, want) {
			t.Errorf("%q gave %s, want %s", address, got, want)
		}
	}
}

func FuzzParseAddress(f *testing.F) {
	for _, seed := range []string{"10.0.0.1:7447", "[fe80::1%eth0]:9", "fd00::1", " den.local "} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, address string) {
		host, port, err := parseAddress(address)
		if err != nil {
			return
		}
		if host == "" || port == 0 {
			t.Fatalf("%q gave %q and %d", address, host, port)
		}
		if addr, err := netip.ParseAddr(host); err == nil && addr.Zone() == "" {
			shown := netip.AddrPortFrom(addr, port).String()
			if again, same, err := parseAddress(shown); err != nil || again != addr.String() || same != port {
				t.Fatalf("%q is shown as %s, which gives %q, %d, %v", address, shown, again, same, err)
			}
		}
	})
}

func FuzzParseTXT(f *testing.F) {
	f.Add(strings.Join(ann.txt(), "\n"))
	f.Add("id=%zz\nname=%1b\nfree=99999999999")
	f.Fuzz(func(t *testing.T, lines string) {
		g, err := parseTXT(strings.Split(lines, "\n"))
		if err != nil {
			return
		}
		if again, err := parseTXT(g.txt()); err != nil || !reflect.DeepEqual(again, g) {
			t.Fatalf("%+v came back as %+v, %v", g, again, err)
		}
	})
}

func FuzzParseAnswer(f *testing.F) {
	f.Add(announcement(newZone(ann), recordTTL, "10.0.0.1/24", "fd00::1/64"))
	f.Fuzz(func(t *testing.T, packet []byte) {
		d := directory{}
		for _, s := range parseAnswer(packet, netip.MustParseAddr("10.0.0.1")) {
			d.add(s, epoch)
		}
		for _, g := range d.games(here) {
			if g.Addrs[0].Port() == 0 {
				t.Fatalf("listed %+v", g)
			}
		}
	})
}
