package link

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/quic-go/quic-go"
)

var (
	errSilent   = errors.New("nothing was said in time")
	errVanished = errors.New("the other side stopped answering")
)

// run is the life of a connection. Each direction of the stream and of the
// datagrams has a goroutine, and whichever meets trouble first ends them all.
func (c *Conn) run() {
	var pumps sync.WaitGroup
	pumps.Go(func() {
		<-c.ending.Done()
		reason, left := c.left()
		if cause := context.Cause(c.ending); !left && !errors.As(cause, new(*CloseError)) {
			reason = clip(cause.Error())
		}
		_ = c.quic.CloseWithError(0, reason)
	})
	c.fail(explain(c.converse(&pumps)))
	pumps.Wait()

	closed := Event{Kind: Closed, Conn: c, Err: context.Cause(c.ending)}
	c.mu.Lock()
	c.outbox = nil
	if c.leaving != nil {
		c.leaving.Stop()
		closed.Err = nil
	}
	c.mu.Unlock()
	if c.spoke.Load() {
		c.endpoint.emit(closed)
	}
}

// converse reports the connection, then reads messages until it ends.
func (c *Conn) converse(pumps *sync.WaitGroup) error {
	stream, hello, err := c.open()
	if err != nil {
		return err
	}
	c.spoke.Store(true)
	c.endpoint.emit(Event{Kind: c.origin, Conn: c})
	pumps.Go(func() { c.writeMessages(stream.Stream) })
	pumps.Go(c.writeDatagrams)
	if c.origin == Accepted {
		c.deliver(Message, hello)
	}
	pumps.Go(c.readDatagrams)
	for {
		msg, err := c.readMessage(stream.reader)
		if err != nil {
			return err
		}
		c.deliver(Message, msg)
	}
}

type bufferedStream struct {
	*quic.Stream
	reader *bufio.Reader
}

// open gets the connection's one stream. Of an accepted peer it also awaits the
// first message, so that nobody else has to deal with those who say nothing.
func (c *Conn) open() (s bufferedStream, hello []byte, err error) {
	if c.origin == Dialed {
		if s.Stream, err = c.quic.OpenStream(); err != nil {
			c.endpoint.emit(Event{Kind: DialFailed, Err: explain(err)})
		}
		s.reader = bufio.NewReader(s.Stream)
		return s, nil, err
	}
	silence := time.AfterFunc(speakWithin, func() { c.fail(errSilent) })
	defer silence.Stop()
	if s.Stream, err = c.quic.AcceptStream(c.ending); err != nil {
		return s, nil, err
	}
	s.reader = bufio.NewReader(s.Stream)
	hello, err = c.readMessage(s.reader)
	return s, hello, err
}

func (c *Conn) readMessage(r *bufio.Reader) ([]byte, error) {
	f, err := readFrame(r, func() int {
		if c.trusted.Load() {
			return maxMessage
		}
		return maxStrangerMessage
	}, func(got, size int) { c.arriving.Store(uint64(got)<<32 | uint64(size)) })
	if err == nil && f.goodbye {
		err = &CloseError{Reason: string(f.body)}
	}
	return f.body, err
}

func (c *Conn) deliver(kind Kind, data []byte) {
	if _, left := c.left(); !left {
		c.endpoint.emit(Event{Kind: kind, Conn: c, Data: data})
	}
}

func (c *Conn) writeMessages(stream *quic.Stream) {
	const step = 16 << 10 // how finely Queued follows a long write
	for {
		select {
		case <-c.posted:
		case <-c.ending.Done():
			return
		}
		c.mu.Lock()
		frames := c.outbox
		c.outbox = nil
		c.mu.Unlock()
		for chunk := range slices.Chunk(frames, step) {
			if _, err := stream.Write(chunk); err != nil {
				c.fail(explain(err))
				return
			}
			c.queued.Add(-int64(len(chunk)))
		}
	}
}

func (c *Conn) readDatagrams() {
	for {
		p, err := c.quic.ReceiveDatagram(c.ending)
		if err != nil {
			return
		}
		c.deliver(Datagram, p)
	}
}

func (c *Conn) writeDatagrams() {
	for {
		select {
		case p := <-c.datagram:
			// This blocks during an outage. A failure is one more kind of loss.
			_ = c.quic.SendDatagram(p)
		case <-c.ending.Done():
			return
		}
	}
}

// explain puts QUIC's errors into words for a player. What comes from the peer is quoted.
func explain(err error) error {
	if closed, ok := errors.AsType[*quic.ApplicationError](err); ok && closed.Remote {
		return &CloseError{Reason: clip(closed.ErrorMessage)}
	}
	if _, ok := errors.AsType[*quic.IdleTimeoutError](err); ok {
		return errVanished
	}
	if _, ok := errors.AsType[*quic.TransportError](err); ok {
		return fmt.Errorf("the connection failed: %+q", clip(err.Error()))
	}
	return err
}
