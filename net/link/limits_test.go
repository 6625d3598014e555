package link

import (
	"bufio"
	"bytes"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestAStrangersMessagesAreSmallUntilItIsTrusted(t *testing.T) {
	withPair(t, func(t *testing.T, p pair) {
		p.out.Send(make([]byte, maxStrangerMessage))
		p.host.expect(Message)
		p.out.Send(make([]byte, maxStrangerMessage+1))
		p.host.expect(Closed)
		wantReason(t, p.guest.expect(Closed), "over the limit of 4096")

		out, in := connect(p.guest, p.host)
		in.Trust()
		out.Send(make([]byte, 300<<10))
		p.host.expect(Message)
		out.Send(make([]byte, maxMessage+1))
		wantReason(t, p.host.expect(Closed), "over the limit")
	})
}

func TestAFrozenReaderShowsInTheQueueAndIsDropped(t *testing.T) {
	withPair(t, func(t *testing.T, p pair) {
		for range 1024 {
			p.in.Send(make([]byte, 1024))
		}
		time.Sleep(5 * time.Second)
		if got := p.in.Queued(); got < 1<<20-2*receiveWindow || got >= 1<<20 {
			t.Errorf("%d bytes are queued", got)
		}
		for range 8 {
			p.in.Send(make([]byte, 1<<20))
		}
		if err := p.host.expect(Closed).Err; !errors.Is(err, errNotReading) {
			t.Error(err)
		}
	})
}

func TestSilentConnectionsLockNobodyOut(t *testing.T) {
	withPair(t, func(t *testing.T, p pair) {
		const crowd = 200
		silent := newSide(t, p.lan, 3)
		for range crowd {
			silent.Dial(hostAddrs)
			time.Sleep(time.Millisecond)
		}
		time.Sleep(100 * time.Millisecond)
		synctest.Wait()
		p.host.mu.Lock()
		held := len(p.host.conns)
		p.host.mu.Unlock()
		if held != maxAccepted {
			t.Errorf("the host holds %d connections", held)
		}
		connect(newSide(t, p.lan, 4), p.host)

		start := time.Now()
		for ended := 0; ended < crowd; {
			if ev := <-silent.Events(); ev.Kind != Dialed {
				ended++
			}
		}
		if took := time.Since(start); took > speakWithin {
			t.Errorf("the last silent connection lasted another %v", took)
		}
		p.out.Send([]byte("still here"))
		p.host.expect(Message)
	})
}

func TestAFullHouseTurnsCallersAway(t *testing.T) {
	withPair(t, func(t *testing.T, p pair) {
		for range maxAccepted - 1 {
			connect(p.guest, p.host)
		}
		p.guest.Dial(hostAddrs)
		p.guest.expect(Dialed)
		wantReason(t, p.guest.expect(Closed), "too many connections")
	})
}

func TestAFloodWaitsItsTurn(t *testing.T) {
	withPair(t, func(t *testing.T, p pair) {
		flood, _ := connect(newSide(t, p.lan, 3), p.host)
		for range 2000 {
			flood.Send([]byte("spam"))
			flood.SendDatagram([]byte("spam"))
			time.Sleep(time.Millisecond)
		}
		p.out.SendDatagram([]byte("input"))
		time.Sleep(time.Second)
		for range 3 { // the flood has a message and a datagram ahead in the line
			if ev := <-p.host.Events(); ev.Conn == p.in {
				return
			}
		}
		t.Error("the player's input is stuck behind the flood")
	})
}

func FuzzReadFrame(f *testing.F) {
	f.Add(frame{body: []byte("hello")}.append(nil))
	f.Add(frame{body: []byte("full"), goodbye: true}.append(nil))
	f.Add([]byte{0xfe, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x01})
	read := func(b []byte) (frame, error) {
		return readFrame(bufio.NewReader(bytes.NewReader(b)), func() int { return maxStrangerMessage }, func(int, int) {})
	}
	f.Fuzz(func(t *testing.T, b []byte) {
		first, err := read(b)
		if len(first.body) > maxStrangerMessage {
			t.Fatalf("allocated %d bytes", len(first.body))
		}
		if err != nil {
			return
		}
		again, err := read(first.append(nil))
		if err != nil || again.goodbye != first.goodbye || !bytes.Equal(again.body, first.body) {
			t.Fatalf("%+v came back as %+v, %v", first, again, err)
		}
	})
}
