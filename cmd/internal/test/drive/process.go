package drive

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/netns"
)

// Options say where and how a process runs.
type Options struct {
	// Host is its machine. Without one it is on the real network, so keep to local games.
	Host *netns.Host
	// Terminal is the TERM of its pseudo-terminal, or empty for none.
	Terminal string
	// Columns and Rows are its size, if that is not the usual one.
	Columns, Rows int
	// Env adds to, or overrides, a bare UTF-8 environment.
	Env []string
	// Dir is its working folder, if that is not to be its Home.
	Dir string
	// Nice has it give way to other processes.
	Nice bool
	// Patience bounds each wait for it. The default, a minute, suits a loaded machine.
	Patience time.Duration
}

// Process is the running program. Its methods may be called from any goroutine.
type Process struct {
	// Home is its home and working folder, which no other process shares.
	Home string
	// Began is the moment before it was started.
	Began time.Time

	cmd      *exec.Cmd
	patience time.Duration
	ended    chan struct{}
	err      error
	// byteTime is how long its terminal takes over a byte, in nanoseconds.
	byteTime atomic.Int64

	mu       sync.Mutex
	written  []byte
	terminal *terminal
	watches  []*watch
}

// Start runs the program with the given arguments.
func (p Program) Start(o Options, args ...string) (*Process, error) { return p.run(p.Path(), o, args) }

func (p Program) run(path string, o Options, args []string) (*Process, error) {
	noteSources()
	home, err := os.MkdirTemp(p.Dir, "home")
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(path, args...)
	if o.Nice {
		cmd = exec.Command("nice", append([]string{"-n", "19"}, cmd.Args...)...)
	}
	cmd.Dir = cmp.Or(o.Dir, home)
	cmd.Env = append([]string{"HOME=" + home, "LOGNAME=Player", "LANG=C.UTF-8", "TERM=" + o.Terminal}, o.Env...)
	pr := &Process{Home: home, cmd: cmd, patience: cmp.Or(o.Patience, time.Minute), ended: make(chan struct{})}

	ours, theirs, err := pr.connect(o)
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	if pr.Began = time.Now(); o.Host != nil {
		err = o.Host.Start(cmd)
	} else {
		err = cmd.Start()
	}
	if err != nil {
		pr.disconnect(ours)
		return nil, err
	}
	go func() {
		_, _ = io.Copy(output{pr}, ours) // A terminal reports its end as an error.
		pr.err = cmd.Wait()
		pr.disconnect(ours)
		close(pr.ended)
	}()
	return pr, nil
}

func (p *Process) connect(o Options) (ours, theirs *os.File, err error) {
	columns, rows := cmp.Or(o.Columns, Columns), cmp.Or(o.Rows, Rows)
	if o.Terminal == "" {
		ours, theirs, err = os.Pipe()
	} else if ours, theirs, err = openTerminal(p.cmd, columns, rows); err == nil {
		p.terminal = newTerminal(ours, columns, rows)
	}
	p.cmd.Stdout, p.cmd.Stderr = theirs, theirs
	return ours, theirs, err
}

func (p *Process) disconnect(ours *os.File) {
	ours.Close()
	if p.terminal != nil {
		p.terminal.close()
	}
}

// Pid is the process's id.
func (p *Process) Pid() int { return p.cmd.Process.Pid }

// Ended reports whether the process has ended, and all that it wrote has been read.
func (p *Process) Ended() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// Wait waits for the process to end by itself, and fails unless it succeeded.
func (p *Process) Wait() error {
	select {
	case <-p.ended:
		if p.err != nil {
			return p.failure(p.err)
		}
		return nil
	case <-time.After(p.patience):
		defer p.Kill()
		return p.failure(fmt.Errorf("still running after %v", p.patience))
	}
}

// Stop asks the process to save and end, and waits.
func (p *Process) Stop() error {
	_ = p.cmd.Process.Signal(syscall.SIGTERM) // It may have ended already.
	return p.Wait()
}

// Kill ends the process at once, if it is still running.
func (p *Process) Kill() {
	_ = p.cmd.Process.Kill()
	<-p.ended
}

// Result is the result line, as a script would read it.
type Result struct {
	Game, Checksum, Outcome string
	Tick, Level, Score      int
}

// Result waits for the process to succeed, and returns its result line.
func (p *Process) Result() (r Result, err error) {
	if err := p.Wait(); err != nil {
		return r, err
	}
	written := p.Written()
	at := strings.LastIndex(written, `{"game"`)
	if at < 0 {
		return r, p.failure(errors.New("no result line"))
	}
	return r, json.NewDecoder(strings.NewReader(written[at:])).Decode(&r)
}

func (p *Process) failure(cause error) error {
	return fmt.Errorf("schloorp %s: %w\n%s", strings.Join(p.cmd.Args[1:], " "), cause, strings.TrimRight(p.Picture(), " \n"))
}
