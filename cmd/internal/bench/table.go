package main

import (
	"fmt"
	"time"
)

const tableHead = "| measure | target | measured | |\n|---|---|---|---|\n"

// line is a line of the table.
type line struct {
	what, target, measured string
	met                    bool
}

// aside is a line that has no target to miss.
func aside(what, measured string) line { return line{what: what, measured: measured, met: true} }

func (l line) String() string {
	verdict := "**not met**"
	if l.met && l.target == "" {
		verdict = ""
	} else if l.met {
		verdict = "met"
	}
	return fmt.Sprintf("| %s | %s | %s | %s |\n", l.what, l.target, l.measured, verdict)
}

func ms(d time.Duration) string  { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }
func sec(d time.Duration) string { return fmt.Sprintf("%.2f s", d.Seconds()) }
