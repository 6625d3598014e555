package lobby

import "slices"

// kind is what the protocol allows of one sort of message.
type kind struct {
	blank func() message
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
	kind{blank[hello], []stage{awaitingHello}},
	kind{blank[about], []stage{awaitingAbout}},
	kind{blank[request], []stage{awaitingRequest}},
	kind{blank[wait], []stage{awaitingAnswer}},
	kind{blank[rejoined], []stage{awaitingAnswer}},
	kind{blank[welcome], []stage{awaitingAnswer, awaitingYes, source, awaitingSeat, partner}},
	kind{blank[feed], followedStages},
	kind{blank[ready], []stage{newcomer, moving}},
	kind{blank[seated], []stage{awaitingSeat}},
	kind{blank[roster], slices.Concat(playerStages, followedStages)},
	kind{blank[chat], inGameStages},
	kind{blank[goodbye], inGameStages},
	kind{blank[confirm], inGameStages},
	kind{blank[Refusal], slices.Concat(inGameStages, callStages, []stage{awaitingRequest})},
	kind{blank[wish], []stage{watcher, standing, newcomer}},
	kind{blank[queue], slices.Concat(playerStages, followedStages)},
	kind{blank[invite], []stage{source}},
	kind{blank[handOver], playerStages},
	kind{blank[standUp], []stage{partner}},
	kind{blank[remove], playerStages},
	kind{blank[point], inGameStages},
	kind{blank[slow], playerStages},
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
