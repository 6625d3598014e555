package sshd

import "time"

// Each limit is checked before anything is made for what is past it.
const (
	// maxConnections is two players and a room full of spectators.
	maxConnections = 24
	// maxLogins is how many from one address may be short of a terminal at once.
	maxLogins = 4
	// loginTime lets a newcomer read ssh's question about the host's key, and say yes.
	loginTime = time.Minute
	// silence is how long a client may leave a keep-alive unanswered. One whose
	// terminal has stopped reading still answers.
	silence   = 8 * time.Second
	keepAlive = 2 * time.Second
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
