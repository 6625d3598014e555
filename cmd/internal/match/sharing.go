package match

import (
	"context"
	"errors"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/dailies"
	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/cmd/internal/words"
	"github.com/schloorp/schloorp/lobby"
)

// Sharing the week's daily runs with the room. The match only moves parcels: packing and
// checking them are done on other goroutines.

const (
	// shareEvery keeps within the parcels that a host takes from one member.
	shareEvery = time.Minute
	// maxUnchecked is how many friends' runs may wait their turn.
	maxUnchecked = 32
)

// sharing is the match's part in that.
type sharing struct {
	// nextAt is when our user may share again.
	nextAt time.Duration
	// unchecked and stop are nil until a first parcel comes.
	unchecked chan lobby.Parcel
	stop      context.CancelFunc
}

func (m *Match) canShare() bool { return m.opts.Store.Keeps() && m.room.Audience() > 0 }

func (m *Match) shareDailies() {
	if !m.canShare() {
		return
	}
	if m.now() < m.sharing.nextAt {
		m.Announce("You have just shared them. Give them a minute to arrive.")
		return
	}
	m.sharing.nextAt = m.now() + shareEvery
	m.aside(func() func() {
		recordings.MakeWay()
		parcels, err := dailies.Pack(context.Background(), m.opts.Store, m.opts.Name, time.Now())
		return func() {
			for _, parcel := range parcels {
				m.room.Send(parcel)
			}
			if len(parcels) == 0 {
				m.sharing.nextAt = 0
			}
			m.Announce(words.Shared(len(parcels), err))
		}
	})
}

// takeParcels hands what has come to the goroutine that checks it.
func (m *Match) takeParcels() {
	for _, parcel := range m.room.Parcels() {
		if m.sharing.unchecked == nil {
			ctx, stop := context.WithCancel(context.Background())
			m.sharing.unchecked, m.sharing.stop = make(chan lobby.Parcel, maxUnchecked), stop
			m.jobs.Go(func() { m.checkParcels(ctx, m.sharing.unchecked) })
		}
		select {
		case m.sharing.unchecked <- parcel:
		default:
			m.Announce(parcel.From + "'s daily is refused: too many are waiting to be checked.")
		}
	}
}

func (m *Match) checkParcels(ctx context.Context, unchecked <-chan lobby.Parcel) {
	recordings.MakeWay()
	var checker dailies.Checker
	for {
		select {
		case <-ctx.Done():
			return
		case parcel := <-unchecked:
			score, err := checker.Check(ctx, parcel.Data, time.Now())
			if err == nil {
				err = m.opts.Store.FileShared(store.Shared{From: parcel.From, Score: score})
			}
			if !errors.Is(err, context.Canceled) {
				m.Announce(words.Checked(parcel.From, score, err))
			}
		}
	}
}

func (s *sharing) close() {
	if s.stop != nil {
		s.stop()
	}
}
