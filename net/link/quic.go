package link

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"math/big"
	"sync/atomic"

	"github.com/quic-go/quic-go"
)

// alpn never changes: a mismatch here is an opaque failure, so versions that can't
// play together are told so in answer to the first message instead.
const alpn = "schloorp"

func quicConfig(incomingStreams int64) *quic.Config {
	return &quic.Config{
		Versions:                       []quic.Version{quic.Version1},
		HandshakeIdleTimeout:           dialTimeout,
		MaxIdleTimeout:                 idleTimeout,
		KeepAlivePeriod:                keepAlive,
		InitialPacketSize:              packetSize,
		DisablePathMTUDiscovery:        true,
		EnableDatagrams:                true,
		MaxIncomingStreams:             incomingStreams,
		MaxIncomingUniStreams:          -1,
		RequireStreamCreditRelease:     true,
		InitialStreamReceiveWindow:     receiveWindow,
		MaxStreamReceiveWindow:         receiveWindow,
		InitialConnectionReceiveWindow: receiveWindow,
		MaxConnectionReceiveWindow:     receiveWindow,
	}
}

// dialTLS accepts any certificate. A peer shows who it is afterwards, by
// signing the connection's Binding.
func dialTLS() *tls.Config {
	return &tls.Config{
		InsecureSkipVerify: true,
		NextProtos:         []string{alpn},
		// With no post-quantum key share, each side's first flight is one packet.
		CurvePreferences:       []tls.CurveID{tls.X25519},
		SessionTicketsDisabled: true,
	}
}

// acceptTLS makes a certificate that lasts as long as the endpoint.
func acceptTLS() (*tls.Config, error) {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, fmt.Errorf("making a key: %w", err)
	}
	template := &x509.Certificate{SerialNumber: big.NewInt(1)}
	der, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	if err != nil {
		return nil, fmt.Errorf("making a certificate: %w", err)
	}
	config := dialTLS()
	config.Certificates = []tls.Certificate{{Certificate: [][]byte{der}, PrivateKey: private}}
	return config, nil
}

// shortIDs issues three-byte connection ids, as every packet carries one. Ids
// so short could collide if drawn at random, so they count up.
type shortIDs struct{ last atomic.Uint32 }

func (*shortIDs) ConnectionIDLen() int { return 3 }

func (s *shortIDs) GenerateConnectionID() (quic.ConnectionID, error) {
	n := s.last.Add(1)
	return quic.ConnectionIDFromBytes([]byte{byte(n >> 16), byte(n >> 8), byte(n)}), nil
}
