package lobby

// kind is what the protocol allows of one sort of message.
type kind struct {
	blank func() message
	// from are the stages at which a peer may send it.
	from stage
}

// proven is every stage after a peer has proved its key.
const proven = fellow | asking | lending | admitted | applying | knocking | ourHost | parting

// kinds goes by a message's first byte.
var kinds = byFirstByte(
	kind{blank[hello], awaitingHello},
	kind{blank[about], awaitingAbout | proven},
	kind{blank[Refusal], awaitingAbout | proven},
	kind{blank[goodbye], proven},
	kind{blank[confirm], admitted | ourHost | parting},

	kind{blank[request], fellow | admitted},
	kind{blank[wait], applying | knocking},
	kind{blank[borrow], applying},
	kind{blank[welcome], applying | knocking | ourHost},
	kind{blank[feed], lending | ourHost},
	kind{blank[roster], ourHost},
	kind{blank[ready], admitted},

	kind{blank[sit], ourHost},
	kind{blank[reseat], ourHost},
	kind{blank[standUp], ourHost},
	kind{blank[queue], admitted},
	kind{blank[accept], admitted},
	kind{blank[handOver], admitted},
	kind{blank[goOn], proven},
	kind{blank[again], admitted},
	kind{blank[health], admitted},

	kind{blank[chat], admitted | ourHost},
	kind{blank[point], admitted | ourHost},
	kind{blank[cursor], admitted | ourHost},
	kind{blank[piece], admitted | ourHost},
	kind{blank[notice], ourHost},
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
