package sshd

import (
	"encoding/binary"
	"io"
	"net"
	"time"

	"golang.org/x/crypto/ssh"
)

// refuse tells a caller why it can't come in. It never waits.
func (s *Server) refuse(c net.Conn, why string) {
	_ = c.SetDeadline(time.Now().Add(linger))
	_, _ = c.Write(refusal(why)) // A new socket has room for it. They may have gone already.
	select {
	case s.refusals <- struct{}{}:
	default:
		_ = c.Close()
		return
	}
	// The client speaks before it reads that far, and a closed socket would reset it.
	s.workers.Go(func() {
		const mostSaid = 16 << 10
		_, _ = io.CopyN(io.Discard, c, mostSaid)
		_ = c.Close()
		<-s.refusals
	})
}

// refusal is our version and a disconnect message (RFC 4253 §6 and 11.1), which needs
// no key exchange. OpenSSH shows its text, as it does not a line before the version.
func refusal(why string) []byte {
	const tooManyConnections, header, block, leastPadding = 12, 5, 8, 4
	payload := ssh.Marshal(struct {
		Reason         uint32 `sshtype:"1"`
		Text, Language string
	}{Reason: tooManyConnections, Text: why})
	padding := leastPadding + -(header+len(payload)+leastPadding)&(block-1)
	b := binary.BigEndian.AppendUint32([]byte(version+"\r\n"), uint32(1+len(payload)+padding))
	b = append(append(b, byte(padding)), payload...)
	return append(b, make([]byte, padding)...)
}
