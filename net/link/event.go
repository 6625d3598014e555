// Package link carries bytes between machines over QUIC: reliable messages, and
// datagrams that may be lost. It knows nothing of games or of who a peer is.
//
// An [Endpoint] both accepts and dials on one UDP port, and reports all that
// happens on one channel. Only [Endpoint.Close] ever waits for the network.
package link

import "fmt"

// Kind says what an [Event] reports.
type Kind uint8

// A connection's first event is Accepted or Dialed, and its last is Closed.
const (
	Accepted   Kind = iota + 1 // a peer has connected, and its first Message comes next
	Dialed                     // a Dial reached its peer; this side must speak first
	DialFailed                 // a Dial gave up: Conn is nil and Err says why
	Message                    // Data is the next message that the peer sent
	Datagram                   // Data is a datagram; others may be missing or out of order
	Closed                     // Err says why, and is nil only after Conn.Close
)

// Event is one piece of news from an [Endpoint]. Data is the receiver's to keep.
type Event struct {
	Kind Kind
	Conn *Conn
	Data []byte
	Err  error
}

// CloseError is the Err of a [Closed] event when the peer closed on purpose.
type CloseError struct {
	// Reason is what the peer gave, and may hold any bytes. It is empty
	// if the peer closed its whole endpoint.
	Reason string
}

func (e *CloseError) Error() string {
	if e.Reason == "" {
		return "the other side closed the connection"
	}
	return fmt.Sprintf("the other side closed the connection: %+q", e.Reason)
}
