package tui

import (
	"cmp"
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// The play screen's mode is its stack of overlays, which only setOverlays
// changes. The top one has the keys; with none, the game has them. The game is
// paused exactly while the stack holds one that halts it. docs/screens.md draws this.

// overlayKind orders the stack: a later kind lies over an earlier one.
type overlayKind uint8

const (
	noOverlay overlayKind = iota
	pointing
	pauseMenu
	gameList
	seatMenu
	handOverList
	removeList
	// absence asks what to do about a partner who has gone, and waiting is one
	// answer: it leaves the board in sight.
	absence
	waiting
	seatTaken
	connecting
	waitingRoom
	catchingUp
	fullPage
	chatLine
	goodbye
	overlayKinds
)

// overlayRules are how a kind of overlay behaves.
type overlayRules struct {
	// dialog makes its box, if it has one.
	dialog func(*play) *dialog
	halts  bool
	// opens, if set, says that the match calls for it.
	opens func(*play) bool
	// lasts, if set, says that it still makes sense.
	lasts func(*play) bool
}

func (k overlayKind) rules() overlayRules {
	while := func(holds func(*play) bool, d func(*play) *dialog) overlayRules {
		return overlayRules{dialog: d, opens: holds, lasts: holds}
	}
	return [overlayKinds]overlayRules{
		pointing:     {lasts: (*play).canPoint},
		pauseMenu:    {dialog: (*play).pauseDialog, halts: true, lasts: (*play).underWay},
		gameList:     {dialog: (*play).gamesDialog, halts: true, lasts: (*play).hosting},
		seatMenu:     {dialog: (*play).seatsDialog, halts: true, lasts: (*play).seated},
		handOverList: {dialog: (*play).handOverDialog, halts: true, lasts: (*play).seated},
		removeList:   {dialog: (*play).removeDialog, halts: true, lasts: (*play).hosting},
		absence:      {dialog: (*play).absenceDialog, opens: (*play).worthAsking, lasts: (*play).partnerAbsent},
		waiting:      {lasts: (*play).partnerAbsent},
		seatTaken:    while((*play).replaced, (*play).seatTakenDialog),
		connecting:   while((*play).calling, (*play).connectingDialog),
		waitingRoom:  while((*play).inWaitingRoom, (*play).roomDialog),
		catchingUp:   while((*play).farBehind, (*play).catchUpDialog),
		fullPage:     {halts: true},
		goodbye:      {dialog: (*play).goodbyeDialog},
	}[k]
}

// overlay is something that lies over the game. Its kind says which field it uses.
type overlay struct {
	kind overlayKind
	box  dialogBox
	page view.Screen
	line cell.Field
	at   sim.Point
}

func (o *overlay) halts() bool { return o.kind.rules().halts }

func (k overlayKind) is(o *overlay) bool { return o.kind == k }

func (p *play) has(k overlayKind) bool { return slices.ContainsFunc(p.overlays, k.is) }
func (p *play) halted() bool           { return slices.ContainsFunc(p.overlays, (*overlay).halts) }

func (p *play) top() *overlay { return topOf(p.overlays) }

func topOf(stack []*overlay) *overlay {
	if len(stack) == 0 {
		return &overlay{}
	}
	return stack[len(stack)-1]
}

// without returns a copy of the stack that lacks some overlays.
func (p *play) without(which func(*overlay) bool) []*overlay {
	return slices.DeleteFunc(slices.Clone(p.overlays), which)
}

// push adds an overlay, unless there is one of its kind.
func (p *play) push(o *overlay) {
	if !p.has(o.kind) {
		p.setOverlays(append(slices.Clone(p.overlays), o))
	}
}

func (p *play) open(k overlayKind)  { p.push(&overlay{kind: k}) }
func (p *play) close(k overlayKind) { p.setOverlays(p.without(k.is)) }

// setOverlays changes the mode, and brings the keys and the pause into line.
func (p *play) setOverlays(stack []*overlay) {
	slices.SortStableFunc(stack, func(a, b *overlay) int { return cmp.Compare(a.kind, b.kind) })
	if len(p.overlays) == 0 && len(stack) > 0 && p.stage != nil {
		p.stage.letGo()
	}
	p.overlays = stack
	switch {
	case p.watching():
		p.holdReplay(p.halted())
	case p.underWay() && p.halted() != p.pause.showing(p.console.now()):
		p.askPause(p.halted())
	}
}

// followMatch opens and closes the overlays that the match and the clock decide.
func (p *play) followMatch() {
	now, was := p.console.now(), p.top()
	playing := p.underWay() && !p.watching()
	paused := playing && p.pause.showing(now)
	stack := p.without(func(o *overlay) bool {
		rules := o.kind.rules()
		return rules.lasts != nil && !rules.lasts(p) || rules.halts && playing && !paused
	})
	if paused && !slices.ContainsFunc(stack, (*overlay).halts) {
		stack = append(stack, &overlay{kind: pauseMenu})
	}
	for k := range overlayKinds {
		if opens := k.rules().opens; opens != nil && !p.has(k) && opens(p) {
			stack = append(stack, &overlay{kind: k})
		}
	}
	p.setOverlays(stack)
	if top := topOf(stack); top != was && p.online() && p.running() {
		top.box.ignoreUntil = now + intrusionGuard
	}
}

// dialog returns an overlay's box, made afresh, or nil if it has none.
func (p *play) dialog(o *overlay) *dialog {
	build := o.kind.rules().dialog
	if build == nil {
		return nil
	}
	d := build(p)
	if p.frame.Trouble != "" {
		d.text = slices.Insert(d.text, 0, styledText{p.frame.Trouble, cell.Danger})
	}
	return d
}
