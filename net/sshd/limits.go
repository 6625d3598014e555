package sshd

import "time"

// Each limit is checked before anything is made for what is past it.
const (
	// maxConnections is the players and a room full of spectators.
	maxConnections = 24
	// maxLogins is how many from one address may be short of a terminal at once.
	maxLogins = 4
	// loginTime lets a newcomer read ssh's question about the host's key, and say yes.
	loginTime = time.Minute
	// maxRefusals is how many callers at once are given time to read why they can't come in.
	maxRefusals = 16

	// keepAlive is the time from an answer to the next question.
	keepAlive = 250 * time.Millisecond
	// awayAfter is how long a question may go unanswered before the client is away.
	awayAfter = time.Second
	// silence is how long before it is hung up on: a minute's outage, and then the client's
	// wait to send its keys again, which can be a little longer than the outage was.
	silence = 150 * time.Second
	// maxUnanswered is the output, in bytes, past which Write waits for an answer.
	maxUnanswered = 4 << 10
	// linger is how long the last words have to get through.
	linger = time.Second

	// maxSide is the most columns or rows that a window may claim. No more than
	// drawnWidth by drawnHeight of it is used, which bounds a visitor's memory.
	maxSide                 = 1000
	drawnWidth, drawnHeight = 240, 80
	// maxText bounds a user's name, and the value of a variable.
	maxText = 64
)

// variables are all that is taken from a client's environment, besides TERM.
var variables = []string{"LANG", "LC_ALL", "LC_CTYPE", "NO_COLOR", "COLORTERM"}
