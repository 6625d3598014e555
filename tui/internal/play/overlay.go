package play

import (
	"cmp"
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/dialog"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// The play screen's mode is its stack of overlays, which only setOverlays
// changes. The top one has the keys; with none, the game has them. The game is
// paused exactly while the stack holds one that halts it. docs/code/screens.md draws this.

// overlayKind orders the stack: a later kind lies over an earlier one.
type overlayKind uint8

const (
	noOverlay overlayKind = iota
	pointing
	pauseMenu
	// absence asks what to do about a partner who has gone, and waiting is one
	// answer: it leaves the board in sight.
	absence
	waiting
	connecting
	waitingRoom
	catchingUp
	roomPage
	invitation
	doorList
	handOverList
	unseatList
	removeList
	// confirmation asks about a game's own item that can't be undone.
	confirmation
	fullPage
	// offer is that of a seat, which soon lapses.
	offer
	chatLine
	goodbye
	overlayKinds
)

// overlayRules are how a kind of overlay behaves.
type overlayRules struct {
	// dialog makes its box, if it has one.
	dialog func(*Screen) *dialog.Dialog
	halts  bool
	// opens, if set, says that the match calls for it.
	opens func(*Screen) bool
	// lasts, if set, says that it still makes sense.
	lasts func(*Screen) bool
}

func (k overlayKind) rules() overlayRules {
	while := func(holds func(*Screen) bool, d func(*Screen) *dialog.Dialog) overlayRules {
		return overlayRules{dialog: d, opens: holds, lasts: holds}
	}
	return [overlayKinds]overlayRules{
		pointing:     {lasts: (*Screen).canPoint},
		pauseMenu:    {dialog: (*Screen).pauseDialog, halts: true, lasts: (*Screen).underWay},
		absence:      {dialog: (*Screen).absenceDialog, opens: (*Screen).worthAsking, lasts: (*Screen).partnerAbsent},
		waiting:      {lasts: (*Screen).partnerAbsent},
		connecting:   while((*Screen).calling, (*Screen).connectingDialog),
		waitingRoom:  while((*Screen).inWaitingRoom, (*Screen).waitingDialog),
		catchingUp:   while((*Screen).farBehind, (*Screen).catchUpDialog),
		roomPage:     {dialog: (*Screen).roomChoices, halts: true, lasts: (*Screen).inRoom},
		invitation:   {dialog: (*Screen).invitationDialog, halts: true, lasts: (*Screen).hosting},
		doorList:     {dialog: (*Screen).doorDialog, halts: true, lasts: (*Screen).hosting},
		handOverList: {dialog: (*Screen).handOverDialog, halts: true, lasts: (*Screen).seated},
		unseatList:   {dialog: (*Screen).unseatDialog, halts: true, lasts: (*Screen).hosting},
		removeList:   {dialog: (*Screen).removeDialog, halts: true, lasts: (*Screen).hosting},
		confirmation: {dialog: (*Screen).confirmDialog, halts: true, lasts: (*Screen).stillOffered},
		fullPage:     {halts: true},
		offer:        while((*Screen).offered, (*Screen).offerDialog),
		goodbye:      {dialog: (*Screen).goodbyeDialog},
	}[k]
}

// overlay is something that lies over the game. Its kind says which field it uses.
type overlay struct {
	kind overlayKind
	box  dialog.Box
	page view.Screen
	line cell.Field
	at   sim.Point
}

func (o *overlay) halts() bool { return o.kind.rules().halts }

func (k overlayKind) is(o *overlay) bool { return o.kind == k }

func (p *Screen) has(k overlayKind) bool { return slices.ContainsFunc(p.overlays, k.is) }
func (p *Screen) halted() bool           { return slices.ContainsFunc(p.overlays, (*overlay).halts) }

func (p *Screen) top() *overlay { return topOf(p.overlays) }

func topOf(stack []*overlay) *overlay {
	if len(stack) == 0 {
		return &overlay{}
	}
	return stack[len(stack)-1]
}

// without returns a copy of the stack that lacks some overlays.
func (p *Screen) without(which func(*overlay) bool) []*overlay {
	return slices.DeleteFunc(slices.Clone(p.overlays), which)
}

// push adds an overlay, unless there is one of its kind.
func (p *Screen) push(o *overlay) {
	if !p.has(o.kind) {
		p.setOverlays(append(slices.Clone(p.overlays), o))
	}
}

func (p *Screen) open(k overlayKind)  { p.push(&overlay{kind: k}) }
func (p *Screen) close(k overlayKind) { p.setOverlays(p.without(k.is)) }

// setOverlays changes the mode, and brings the keys and the pause into line.
func (p *Screen) setOverlays(stack []*overlay) {
	slices.SortStableFunc(stack, func(a, b *overlay) int { return cmp.Compare(a.kind, b.kind) })
	if len(p.overlays) == 0 && len(stack) > 0 && p.stage != nil {
		p.stage.letGo()
	}
	p.overlays = stack
	switch {
	case p.watching():
		p.holdReplay(p.halted())
	case p.underWay() && p.halted() != p.pause.showing(p.console.Now()):
		p.askPause(p.halted())
	}
}

// followMatch opens and closes the overlays that the match and the clock decide.
func (p *Screen) followMatch() {
	now, was := p.console.Now(), p.top()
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
		top.box.IgnoreUntil = now + intrusionGuard
	}
}

// dialog returns an overlay's box, made afresh, or nil if it has none.
func (p *Screen) dialog(o *overlay) *dialog.Dialog {
	build := o.kind.rules().dialog
	if build == nil {
		return nil
	}
	d := build(p)
	if p.frame.Trouble != "" {
		d.Text = slices.Insert(d.Text, 0, dialog.Text{Text: p.frame.Trouble, Style: cell.Danger})
	}
	return d
}

// intrusionGuard is how long a dialog that was not asked for ignores keys, as
// they were meant for the game.
const intrusionGuard = 500 * time.Millisecond
