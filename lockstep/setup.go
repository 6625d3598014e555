package lockstep

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"fmt"
	"io"
	"math"

	"golang.org/x/crypto/cryptobyte"

	"github.com/schloorp/schloorp/sim"
)

const (
	maxFileNameBytes = 255
	// maxSetupBytes is the most that a setup may inflate to.
	maxSetupBytes = sim.MaxLevelBytes + sim.MaxLevels*(maxFileNameBytes+8) + 256
	// hurryBytes is the size above which a setup is packed less tightly. At the usual
	// effort, the largest could hold up the start of a game for two seconds.
	hurryBytes = 512 << 10
)

var errSetupTooBig = fmt.Errorf("the levels are past the limit of %d files and %d MB in all",
	sim.MaxLevels, sim.MaxLevelBytes>>20)

// EncodeSetup packs a setup for a guest or a recording.
func EncodeSetup(setup sim.Setup) ([]byte, error) {
	b := appendText(nil, setup.Game)
	b = binary.AppendUvarint(b, uint64(setup.Version))
	b = binary.BigEndian.AppendUint64(b, setup.Seed)
	b = binary.AppendUvarint(b, uint64(setup.Start))
	b = appendText(b, sim.CleanText(setup.Difficulty, maxWordBytes))
	b = binary.AppendUvarint(b, uint64(len(setup.Levels)))
	for _, level := range setup.Levels {
		b = appendText(appendText(b, sim.CleanText(level.Name, maxFileNameBytes)), level.Text)
	}
	if b = append(b, setup.Seats); setup.Rank != 0 || setup.Short || setup.Locked != 0 {
		b = binary.BigEndian.AppendUint32(append(b, setup.Rank, packFlags(setup.Short)), setup.Locked)
	}
	if len(setup.Levels) > sim.MaxLevels || len(b) > maxSetupBytes {
		return nil, errSetupTooBig
	}
	var packed bytes.Buffer
	effort := flate.DefaultCompression
	if len(b) > hurryBytes {
		effort = flate.BestSpeed + 1
	}
	w, err := flate.NewWriter(&packed, effort)
	if err == nil {
		_, err = w.Write(b)
	}
	if err == nil {
		err = w.Close()
	}
	return packed.Bytes(), err
}

// DecodeSetup unpacks what EncodeSetup packed, and never inflates more than a
// setup may hold.
func DecodeSetup(packed []byte) (sim.Setup, error) {
	b, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), maxSetupBytes+1))
	if err != nil {
		return sim.Setup{}, errMalformed
	}
	if len(b) > maxSetupBytes {
		return sim.Setup{}, errSetupTooBig
	}
	var setup sim.Setup
	var levels int
	s := cryptobyte.String(b)
	ok := readText(&s, &setup.Game, maxWordBytes) && readNumber(&s, &setup.Version, math.MaxUint16) &&
		s.ReadUint64(&setup.Seed) && readNumber(&s, &setup.Start, math.MaxUint16) &&
		readText(&s, &setup.Difficulty, maxWordBytes) && readNumber(&s, &levels, sim.MaxLevels)
	for range levels {
		var level sim.Level
		ok = ok && readText(&s, &level.Name, maxFileNameBytes) && readText(&s, &level.Text, sim.MaxLevelBytes)
		level.Name = sim.CleanText(level.Name, maxFileNameBytes)
		setup.Levels = append(setup.Levels, level)
	}
	// A setup of recording format 1 ends here, and is for two.
	if setup.Seats = 2; !s.Empty() {
		ok = ok && readNumber(&s, &setup.Seats, sim.MaxSeats)
	}
	if !s.Empty() {
		ok = ok && s.ReadUint8(&setup.Rank) && readFlags(&s, &setup.Short) && s.ReadUint32(&setup.Locked)
	}
	if !ok || !s.Empty() {
		return sim.Setup{}, errMalformed
	}
	setup.Game = sim.CleanText(setup.Game, maxWordBytes)
	setup.Difficulty = sim.CleanText(setup.Difficulty, maxWordBytes)
	return setup, nil
}
