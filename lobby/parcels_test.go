package lobby

import (
	"bytes"
	"reflect"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim/party"
)

func TestAParcelReachesOnlyThoseWhoAreLetInAndNeverHoldsUpPlay(t *testing.T) {
	w := newWorld(t, 1)
	all := w.table(Config{Policy: openToAll}, 4, "Ann", "Bob", "Cy")
	ann, bob, cy := all[0], all[1], all[2]
	vic := w.visit(Config{Name: "Vic", Visitor: w.newAddr().Addr()}, ann, party.ToPlay)
	w.until("Vic plays", 5*time.Second, vic.plays)
	ann.SetPolicy(ann.clock(), party.Policy{})
	wes := w.watch("Wes", ann)
	w.run(time.Second)

	data := bytes.Repeat([]byte("a long parcel "), 1000)
	for _, n := range []*node{bob, wes, vic} {
		n.Send(data)
	}
	wes.upstream().Send(encode(&piece{"Ann", true, []byte("not let in")}))
	cy.upstream().Send(encode(&piece{"Ann", true, []byte("a false name")}))
	w.keepsPace(all...)
	w.run(3 * time.Second)
	fromBob, fromCy := Parcel{"Bob", data}, Parcel{"Cy", []byte("a false name")}
	for n, want := range map[*node][]Parcel{ann: {fromCy, fromBob}, bob: {fromCy}, cy: {fromBob}, wes: nil, vic: nil} {
		if got := n.Parcels(); !reflect.DeepEqual(got, want) {
			t.Errorf("%s has %.20q", n.name, got)
		}
	}
	if bob.Audience() != 2 || wes.Audience() != 0 || vic.Audience() != 0 {
		t.Errorf("the audiences are %d, %d and %d", bob.Audience(), wes.Audience(), vic.Audience())
	}
}

func TestAPieceWaitsUntilItsConnectionIsIdle(t *testing.T) {
	w := newWorld(t, 1)
	_, bob := w.pair(Config{})
	bob.Send(make([]byte, MaxParcelBytes))
	bob.cut(true)
	if w.run(time.Second); bob.upstream().Queued() > 2*pieceBytes {
		t.Errorf("%d bytes are ahead of the game's own", bob.upstream().Queued())
	}
}

func TestParcelsAreLimitedInNumberAndSize(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	for range 3 * parcelBurst {
		bob.upstream().Send(encode(&piece{last: true}))
	}
	if w.run(time.Second); len(ann.Parcels()) != parcelBurst {
		t.Error("a flood got through")
	}
	for range MaxParcelBytes/pieceBytes + 1 {
		bob.upstream().Send(encode(&piece{data: make([]byte, pieceBytes)}))
	}
	if w.run(time.Second); !ann.heardOf(Expelled, "Bob") {
		t.Error(w)
	}
}
