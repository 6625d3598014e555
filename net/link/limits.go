package link

import "time"

// Sizes, in bytes.
const (
	// maxStrangerMessage is room for a hello, which is all that a peer needs
	// before it is trusted.
	maxStrangerMessage = 4 << 10
	// maxMessage is room for a setup with its levels.
	maxMessage = 5 << 20
	// maxQueued is the largest message and plenty behind it. A peer further
	// behind than this has stopped reading.
	maxQueued = 8 << 20
	// maxReason is room for a sentence, and fits in one packet.
	maxReason = 512
	// receiveWindow is all that QUIC buffers for one peer, so that a frozen
	// reader soon shows in its sender's Queued.
	receiveWindow = 128 << 10
	// packetSize is the least that QUIC allows, and passes through any tunnel.
	packetSize = 1200
)

// Counts.
const (
	// maxAccepted is a partner and a full house of spectators, with room for callers.
	maxAccepted = 128
	// Past busyHandshakes open connections a caller must first prove its
	// address, and past maxHandshakes it is turned away.
	busyHandshakes = 2 * maxAccepted
	maxHandshakes  = 4 * maxAccepted
	// maxDialAddrs is how many of one peer's addresses are raced.
	maxDialAddrs = 8
	// maxDialled is how many public addresses are remembered as dialled: all of
	// those of each player in a game, several times over.
	maxDialled = 16 * maxDialAddrs
	// greetingPackets covers the messages that seat a caller, and the built-in levels.
	greetingPackets = 32
)

// Times.
const (
	keepAlive   = time.Second
	idleTimeout = 15 * time.Second
	// speakWithin is how long an accepted peer has for its first message.
	speakWithin = 3 * time.Second
	dialTimeout = 3 * time.Second
	// redialEvery starts a fresh handshake beside the old ones, whose own
	// retries come later and later.
	redialEvery = 250 * time.Millisecond
	// headStart is each address's lead over the next best.
	headStart = 25 * time.Millisecond
	// connLinger and endpointLinger are how long queued messages may take to
	// leave a closing connection and a closing endpoint.
	connLinger     = 2 * time.Second
	endpointLinger = 400 * time.Millisecond
)
