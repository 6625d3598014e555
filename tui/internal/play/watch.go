package play

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

const (
	normalSpeed = 100
	shortSeek   = 5 * sim.TicksPerSecond
	longSeek    = 60 * sim.TicksPerSecond
	// barLife is how long the controls stay up after they were last used.
	barLife = 4 * time.Second
)

var (
	speeds = []int{10, 25, 50, normalSpeed, 200, 400, 800, 1600}
	seeks  = map[string]int64{actBack: -shortSeek, actForward: shortSeek, actLongBack: -longSeek, actLongForward: longSeek}
	// toggles are the actions that a held key does only once.
	toggles = []string{actHold, actSkip, actQueue, actPing, actFollow}
)

func (p *Screen) showBar() { p.barUntil = p.console.Now() + barLife }

// playingAlong reports whether a spectator or a replay is just playing, so that
// its controls need not cover the game.
func (p *Screen) playingAlong() bool {
	f := &p.frame
	return f.Live || f.Role == frame.Replay && f.Speed == normalSpeed && f.Tick < f.Length
}

// watchKey steers a spectator or a replay, and reports whether the key was for that.
func (p *Screen) watchKey(ev keys.Event) bool {
	f := &p.frame
	b, bound := p.watch.Find(ev.Key)
	if !bound {
		if ev.Key < '1' || ev.Key > '9' {
			return false
		}
		p.match.Do(frame.Seek(uint64(f.Length) * uint64(ev.Key-'0') / 10))
	}
	p.showBar()
	if ev.Kind != keys.Press && slices.Contains(toggles, b.ID) {
		return true
	}
	switch b.ID {
	case actHold:
		p.holdOrPlay()
	case actBack, actForward, actLongBack, actLongForward:
		p.seekBy(seeks[b.ID])
	case actStepBack:
		p.step(-1, frame.PreviousMove)
	case actStep:
		p.step(1, frame.NextMove)
	case actSkip:
		p.match.Do(frame.SkipThinking)
	case actSlower:
		p.shiftSpeed(-1)
	case actFaster:
		p.shiftSpeed(1)
	case actStart:
		p.seekBy(-int64(f.Tick))
	case actEnd:
		p.setSpeed(normalSpeed)
		p.seekBy(int64(f.Length))
	case actQueue:
		p.toggleQueue()
	case actPing:
		p.startPointing()
	case actFollow:
		p.stage.Follow = p.nextToFollow()
	}
	return true
}

// nextToFollow goes round the seats that are taken.
func (p *Screen) nextToFollow() sim.Seat {
	for by := range sim.Seat(sim.MaxSeats) {
		if seat := (p.stage.Follow + 1 + by) % sim.MaxSeats; p.frame.Players[seat].Occupied {
			return seat
		}
	}
	return p.stage.Follow
}

// step goes by one move where there are moves, and otherwise by one tick.
func (p *Screen) step(ticks int64, move frame.Command) {
	if p.setSpeed(0); p.frame.Moves > 0 {
		p.match.Do(move)
	} else {
		p.seekBy(ticks)
	}
}

// seekTo goes to a place on the time line, which is in moves if there are any.
func (p *Screen) seekTo(place, end int64) {
	p.showBar()
	if p.frame.Moves > 0 {
		p.match.Do(frame.SeekMove(place))
	} else if end > 0 {
		p.seekBy(place - int64(p.frame.Tick))
	}
}

// takeMouse has a click anywhere bring up the controls, which may be hidden.
func (p *Screen) takeMouse(g *cell.Grid) {
	g.OnClick(g.Bounds(), func() keys.Key {
		p.showBar()
		return 0
	})
}

// seekBy and setSpeed note what they asked for, so that keys which arrive before
// the next frame add up.
func (p *Screen) seekBy(ticks int64) {
	p.frame.Tick = sim.Tick(min(max(int64(p.frame.Tick)+ticks, 0), int64(p.frame.Length)))
	p.match.Do(frame.Seek(p.frame.Tick))
}

func (p *Screen) setSpeed(percent int) {
	p.frame.Speed = percent
	p.match.Do(frame.SetSpeed(percent))
}

// holdReplay keeps a replay from running on out of sight, or lets it go again.
func (p *Screen) holdReplay(hold bool) {
	switch {
	case hold && p.frame.Role == frame.Replay && p.heldSpeed == 0 && p.frame.Speed != 0:
		p.heldSpeed = p.frame.Speed
		p.setSpeed(0)
	case !hold && p.heldSpeed != 0:
		p.setSpeed(p.heldSpeed)
		p.heldSpeed = 0
	}
}

func (p *Screen) holdOrPlay() {
	switch f := &p.frame; {
	case f.Role == frame.Replay && f.Tick == f.Length:
		p.seekBy(-int64(f.Tick))
		p.setSpeed(normalSpeed)
	case f.Speed == 0:
		p.setSpeed(normalSpeed)
	default:
		p.setSpeed(0)
	}
}

func (p *Screen) shiftSpeed(by int) {
	i := slices.Index(speeds, p.frame.Speed)
	if i < 0 {
		i = slices.Index(speeds, normalSpeed)
	}
	p.setSpeed(speeds[min(max(i+by, 0), len(speeds)-1)])
}

func tip(all keys.Bindings, action, does string) cell.Tip {
	return cell.Tip{Key: all.Label(action), Does: does}
}

// drawLiveBar shows whom a spectator is following, and the main keys.
func (p *Screen) drawLiveBar(g *cell.Grid, row cell.Rect) {
	text, queue := "Live: "+cmp.Or(p.stage.Names[p.stage.Follow], "nobody")+".", "play"
	if place := slices.Index(p.frame.Room.Queue, p.frame.Room.You); place == 0 {
		text, queue = "You are next.", "leave"
	} else if place > 0 {
		text, queue = fmt.Sprintf("Queued, no. %d.", place+1), "leave"
	}
	tips := []cell.Tip{tip(p.watch, actQueue, queue), tip(p.watch, actPing, "ping")}
	if p.nextToFollow() != p.stage.Follow {
		tips = append(tips, tip(p.watch, actFollow, "other"))
	}
	tips = append(tips, tip(p.watch, actBack, "rewind"), tip(p.common, actChat, "chat"), tip(p.common, actHelp, "keys"))
	banner(g, row, cell.Good, text, tips...)
}

// drawBar shows where a spectator or a replay has got to, and the main keys.
func (p *Screen) drawBar(g *cell.Grid, row cell.Rect) {
	f, help := &p.frame, tip(p.common, actHelp, "keys")
	state, first := fmt.Sprintf("▸ %gx", float64(f.Speed)/normalSpeed), tip(p.watch, actHold, "pause")
	switch {
	case f.Live:
		p.drawLiveBar(g, row)
		return
	case f.Role == frame.Replay && f.Tick == f.Length:
		state, first = "The end", tip(p.watch, actHold, "again")
	case f.Speed == 0:
		state, first = "Paused", tip(p.watch, actHold, "play")
	}
	if f.Role == frame.Spectator {
		first = tip(p.watch, actEnd, "live")
	}
	const stateWidth = 9
	at, length, tips, tipsWidth := f.Tick.Clock()+" ", " "+f.Length.Clock(), []cell.Tip{first, help}, 22
	done, total := int64(f.Tick), int64(f.Length)
	if f.Moves > 0 {
		at, length, done, total = fmt.Sprintf("move %d ", f.Move), fmt.Sprint(" ", f.Moves), int64(f.Move), int64(f.Moves)
		skip := tip(p.watch, actSkip, map[bool]string{false: "skip waits", true: "real time"}[f.Skipping])
		tips, tipsWidth = []cell.Tip{first, {Key: p.watch.Label(actStepBack) + " " + p.watch.Label(actStep), Does: "step"}, skip, help}, 48
	}
	g.Fill(row, ' ', cell.Plain)
	g.Text(row.X+1, row.Y, state, cell.Heading)
	x := g.Text(row.X+stateWidth, row.Y, at, cell.White)
	bar := cell.Rect{X: x, Y: row.Y, W: row.X + row.W - tipsWidth - len(length) - x, H: 1}
	g.Slider(bar, done, total, func(to int64) { p.seekTo(to, total) })
	x = g.Text(bar.X+bar.W, row.Y, length, cell.Silver)
	g.Tips(cell.Rect{X: x + 1, Y: row.Y, W: tipsWidth - 1, H: 1}, tips...)
}
