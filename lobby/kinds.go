package lobby

import "slices"

// kind is what the protocol allows of one sort of message.
type kind struct {
	blank func() message
	// revision is the least that a connection must have negotiated.
	revision int
	// stages are those at which a peer may send it. Some messages may cross with a
	// change of role, and so are taken at the stage after too.
	stages []stage
}

var (
	playerStages   = []stage{partner, moving, standing}
	followedStages = []stage{source, awaitingSeat}
	inGameStages   = append([]stage{watcher, standing}, linkStages...)
)

// kinds goes by a message's first byte.
var kinds = byFirstByte(
	kind{blank[hello], 0, []stage{awaitingHello}},
	kind{blank[about], 0, []stage{awaitingAbout}},
	kind{blank[request], 0, []stage{awaitingRequest}},
	kind{blank[wait], 0, []stage{awaitingAnswer}},
	kind{blank[rejoined], 0, []stage{awaitingAnswer}},
	kind{blank[welcome], 0, []stage{awaitingAnswer, awaitingYes, source, awaitingSeat, partner}},
	kind{blank[feed], 0, followedStages},
	kind{blank[ready], 0, []stage{newcomer, moving}},
	kind{blank[seated], 0, []stage{awaitingSeat}},
	kind{blank[roster], 0, slices.Concat(playerStages, followedStages)},
	kind{blank[chat], 0, inGameStages},
	kind{blank[goodbye], 0, inGameStages},
	kind{blank[confirm], 0, inGameStages},

	kind{blank[wish], 1, []stage{watcher, standing, newcomer}},
	kind{blank[queue], 1, slices.Concat(playerStages, followedStages)},
	kind{blank[invite], 1, []stage{source}},
	kind{blank[handOver], 1, playerStages},
	kind{blank[standUp], 1, []stage{partner}},
	kind{blank[remove], 1, playerStages},
	kind{blank[point], 1, inGameStages},
	kind{blank[slow], 1, playerStages},
)

func byFirstByte(rows ...kind) (all [256]kind) {
	for _, k := range rows {
		all[k.blank().kind()] = k
	}
	return all
}

func blank[T any, M interface {
	*T
	message
}]() message {
	return M(new(T))
}

// knows reports whether a message can go over this connection.
func (p *peer) knows(m message) bool { return p.revision() >= kinds[m.kind()].revision }

// offer sends a message, unless the peer is too old to know it.
func (p *peer) offer(m message) {
	if p.knows(m) {
		p.send(m)
	}
}
