//go:build linux

package openssh

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/schloorp/schloorp/net/sshd"
)

// draw sends 30 pictures a second, skipping those that can't be taken. Each is a line
// of 100 bytes that says when it was drawn.
func draw(s *sshd.Session) {
	for range time.Tick(time.Second / 30) {
		if _, err := fmt.Fprintf(s, "%-99d\n", time.Now().UnixNano()); err != nil {
			return
		}
	}
}

// BenchmarkOutage cuts a visitor off for a minute.
func BenchmarkOutage(b *testing.B) {
	for name, keys := range map[string]string{"idle": "", "typing": "wasd"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				r := newRig(b)
				_, visits := r.listen()
				terminal := r.call(unix.B38400)
				s := <-visits
				go draw(s)
				go io.Copy(io.Discard, terminal) //nolint:errcheck // until it is closed
				time.Sleep(time.Second)

				r.guest.Cut(true)
				cut := time.Now()
				_, _ = terminal.WriteString(keys)
				<-s.Away
				b.ReportMetric(time.Since(cut).Seconds(), "s-to-away")
				time.Sleep(time.Minute - time.Since(cut))
				r.guest.Cut(false)
				mended := time.Now()
				select {
				case <-s.Away:
					b.ReportMetric(time.Since(mended).Seconds(), "s-to-return")
				case <-time.After(2 * time.Minute):
					b.Fatal("the visitor never came back")
				}
			}
		})
	}
}

// slowReader takes 960 bytes a second.
type slowReader struct{ io.Reader }

func (s slowReader) Read(p []byte) (int, error) {
	n, err := s.Reader.Read(p[:min(len(p), 96)])
	time.Sleep(time.Duration(n) * time.Second / 960)
	return n, err
}

// BenchmarkSlowTerminal has a terminal that does not say that it is slow. It reports on
// the first 80 s, in which its speed is learnt, and on the next 80 s.
func BenchmarkSlowTerminal(b *testing.B) {
	for b.Loop() {
		r := newRig(b)
		_, visits := r.listen()
		pictures := bufio.NewScanner(slowReader{r.call(unix.B38400)})
		s := <-visits
		go draw(s)
		away := false
		for _, stage := range []string{"learning", "after"} {
			var age, oldest, timeAway time.Duration
			for began, last := time.Now(), time.Now(); time.Since(began) < 80*time.Second; last = time.Now() {
				if !pictures.Scan() {
					b.Fatal("the visitor was dropped")
				}
				drawn, err := strconv.ParseInt(strings.TrimSpace(pictures.Text()), 10, 64)
				r.must(err)
				age = time.Since(time.Unix(0, drawn))
				oldest = max(oldest, age)
				select {
				case away = <-s.Away:
				default:
				}
				if away {
					timeAway += time.Since(last)
				}
			}
			b.ReportMetric(oldest.Seconds(), "s-most-behind-"+stage)
			b.ReportMetric(age.Seconds(), "s-last-behind-"+stage)
			b.ReportMetric(timeAway.Seconds(), "s-away-"+stage)
		}
	}
}
