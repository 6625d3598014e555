package play

import (
	"github.com/schloorp/schloorp/tui/internal/dialog"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// The actions that are the same in every game.
const (
	actMenu   = dialog.Cancels
	actHelp   = "help"
	actQuit   = "quit"
	actChat   = "chat"
	actRedraw = "redraw"
	actYes    = "let_in"
	actNo     = "turn_away"
)

// CommonKeys Share a keyboard with a game's own. Esc opens the menu whatever is bound.
var CommonKeys = keys.Table{Name: "common", Actions: []keys.Action{
	{ID: actMenu, Help: "pause, and the menu", Solo: "esc p", Spare: "esc"},
	{ID: actHelp, Help: "help", Solo: "? f1", Spare: "ctrl-k"},
	{ID: actQuit, Help: "quit, asking first", Solo: "q", Spare: "ctrl-x"},
	{ID: actChat, Help: "chat, on the LAN", Solo: "t", Spare: "ctrl-t"},
	{ID: actRedraw, Help: "redraw the screen", Solo: "ctrl-w ctrl-l"},
	{ID: actYes, Help: "let in one who asks", Solo: "ctrl-y", Spare: "ctrl-a"},
	{ID: actNo, Help: "turn them away", Solo: "ctrl-n", Spare: "ctrl-d"},
}}

// The actions of a spectator or a replay.
const (
	actHold        = "hold"
	actBack        = "back"
	actForward     = "forward"
	actLongBack    = "long_back"
	actLongForward = "long_forward"
	actStepBack    = "step_back"
	actStep        = "step"
	actSlower      = "slower"
	actFaster      = "faster"
	actStart       = "start"
	actEnd         = "end"
	actQueue       = "queue"
	actPing        = "ping"
	actFollow      = "follow"
	actSkip        = "skip_thinking"
)

// WatchKeys come before a game's own.
var WatchKeys = keys.Table{Name: "watch", Actions: []keys.Action{
	{ID: actHold, Help: "pause or play", Solo: "space"},
	{ID: actBack, Help: "back 5 seconds", Solo: "left"},
	{ID: actForward, Help: "forward 5 seconds", Solo: "right"},
	{ID: actLongBack, Help: "back a minute", Solo: "pageup ["},
	{ID: actLongForward, Help: "forward a minute", Solo: "pagedown ]"},
	{ID: actStepBack, Help: "back one tick, or move", Solo: ","},
	{ID: actStep, Help: "on one tick, or move", Solo: "."},
	{ID: actSlower, Help: "slower", Solo: "- down"},
	{ID: actFaster, Help: "faster", Solo: "+ = up"},
	{ID: actSkip, Help: "skip thinking time", Solo: "s"},
	{ID: actStart, Help: "go to the start", Solo: "home 0"},
	{ID: actEnd, Help: "go to the end, or live", Solo: "l end"},
	{ID: actFollow, Help: "follow the next player", Solo: "tab f"},
	{ID: actQueue, Help: "queue for a seat, or not", Solo: "j"},
	{ID: actPing, Help: "ping a square for all", Solo: "x"},
}}
