package discovery

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
	"github.com/schloorp/schloorp/cmd/internal/test/netns"
)

var program drive.Program

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "24") // They mostly wait. The command line overrides this.
	drive.Main(m, &program)
}

// machine is a host of a test's LAN, whose failures are the test's.
type machine struct {
	*netns.Host
	t testing.TB
}

// newLAN makes the test parallel, and gives it two machines on a bare switch.
func newLAN(t *testing.T) (lan *netns.LAN, a, b machine) {
	t.Parallel()
	return twoMachines(t)
}

func twoMachines(t testing.TB) (lan *netns.LAN, a, b machine) {
	lan = netns.ForTest(t, 2)
	return lan, machine{lan.Hosts[0], t}, machine{lan.Hosts[1], t}
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it is slow, and the program isn't built with the race detector")
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if errors.Is(err, exec.ErrNotFound) {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
}

// eventually is for a look that lasts a fixed time, and so may miss on a busy machine.
func eventually(t testing.TB, look func() error) {
	t.Helper()
	err := look()
	for deadline := time.Now().Add(time.Minute); err != nil && time.Now().Before(deadline); err = look() {
		time.Sleep(50 * time.Millisecond)
	}
	must(t, err)
}

func (m machine) ip(commands ...string) {
	m.t.Helper()
	for _, command := range commands {
		must(m.t, m.IP(command))
	}
}

func (m machine) plug(name string, segment int, address string) {
	m.t.Helper()
	must(m.t, m.Plug(name, segment, netip.MustParsePrefix(address)))
}

// noIPv6 takes away the link-local address, which gets round most faults of IPv4.
func (m machine) noIPv6() {
	m.t.Helper()
	must(m.t, m.Do(func() error { return os.WriteFile("/proc/sys/net/ipv6/conf/all/disable_ipv6", []byte("1"), 0) }))
}

// filter adds a chain of nftables rules on a hook, such as input.
func (m machine) filter(hook, rules string) {
	m.t.Helper()
	path, err := exec.LookPath("/usr/sbin/nft") // which an ordinary user's PATH may lack
	if err != nil {
		path = "nft"
	}
	nft := exec.Command(path, "-f", "-")
	nft.Stdin = strings.NewReader(fmt.Sprintf("table inet t { chain %[1]s { type filter hook %[1]s priority 0; %s; }; }\n", hook, rules))
	if _, err := m.Run(nft); err != nil {
		if _, unusable := m.Run(exec.Command(path, "add table inet t; add chain inet t c; add rule inet t c ct state new")); unusable != nil {
			m.t.Skip(unusable)
		}
		m.t.Fatal(err)
	}
}

// The rules of a firewall that denies by default, as a desktop's does, and of a
// network that drops multicast.
const (
	denyAll     = "policy drop; iif lo accept; ct state established,related accept; meta l4proto ipv6-icmp accept"
	denyButMDNS = denyAll + "; ip daddr 224.0.0.251 udp dport 5353 accept; ip6 daddr ff02::fb udp dport 5353 accept"
	noMDNS      = "udp sport 5353 drop; udp dport 5353 drop"
)

func (m machine) listen(port int) (socket *net.UDPConn) {
	m.t.Helper()
	must(m.t, m.Do(func() (err error) {
		socket, err = net.ListenUDP("udp", &net.UDPAddr{Port: port})
		return err
	}))
	m.t.Cleanup(func() { socket.Close() })
	return socket
}

func (m machine) start(terminal string, args ...string) *drive.Process {
	m.t.Helper()
	p, err := program.Start(drive.Options{Host: m.Host, Terminal: terminal}, args...)
	must(m.t, err)
	m.t.Cleanup(p.Kill)
	return p
}

// host returns once the game is waiting for a guest.
func (m machine) host(name string, flags ...string) *drive.Process {
	m.t.Helper()
	p := m.start("", append([]string{"host", "ogre", "--open", "--bot", "--headless", "--name", name}, flags...)...)
	must(m.t, p.Expect("waiting for a second player"))
	return p
}

func (m machine) join(args ...string) *drive.Process {
	m.t.Helper()
	return m.start("", append([]string{"join", "--bot", "--headless", "--name", "Bob"}, args...)...)
}

// briefly are the flags of a game that is just long enough to show that it works.
var briefly = []string{"--ticks", "20"}

// plays joins a game that was hosted briefly, and sees both end alike.
func (m machine) plays(host *drive.Process, target ...string) {
	m.t.Helper()
	theirs, err := m.join(slices.Concat(briefly, target)...).Result()
	must(m.t, err)
	ours, err := host.Result()
	must(m.t, err)
	if ours != theirs || ours.Tick != 20 {
		m.t.Fatalf("the host ended with %+v, and the guest with %+v", ours, theirs)
	}
}

// list returns each game as "name address".
func (m machine) list() (games []string) {
	m.t.Helper()
	p := m.start("", "list", "--json")
	must(m.t, p.Wait())
	for line := range strings.Lines(p.Written()) {
		var game struct{ Name, Address string }
		if json.Unmarshal([]byte(line), &game) == nil {
			games = append(games, game.Name+" "+game.Address)
		}
	}
	slices.Sort(games)
	return games
}

// lists waits for the list to be just these games, each once.
func (m machine) lists(games ...string) {
	m.t.Helper()
	slices.Sort(games)
	eventually(m.t, func() error {
		if got := m.list(); !slices.Equal(got, games) {
			return fmt.Errorf("the list is %q, not %q", got, games)
		}
		return nil
	})
}

// browse opens the menu's list of games, which follows them as they come and go.
func (m machine) browse() *drive.Process {
	m.t.Helper()
	p := m.start(drive.Xterm)
	must(m.t, p.Expect("LAN"))
	must(m.t, p.Send("l"))
	must(m.t, p.Expect("join by address"))
	return p
}

func lacks(text string) func(string) bool {
	return func(picture string) bool { return !strings.Contains(picture, text) }
}

// outcome runs a command to its end, and returns its exit status and its output
// with all spacing made single.
func (m machine) outcome(args ...string) (status int, output string) {
	m.t.Helper()
	p := m.start("", args...)
	if err := p.Wait(); err != nil {
		exit, ok := errors.AsType[*exec.ExitError](err)
		if !ok {
			m.t.Fatal(err)
		}
		status = exit.ExitCode()
	}
	return status, strings.Join(strings.Fields(p.Written()), " ")
}

// says waits for a command to end with that status, having said all the phrases.
func (m machine) says(command string, status int, phrases ...string) {
	m.t.Helper()
	eventually(m.t, func() error {
		got, output := m.outcome(strings.Fields(command)...)
		if got != status || slices.ContainsFunc(phrases, func(p string) bool { return !strings.Contains(output, p) }) {
			return fmt.Errorf("%q should end with %d and say %q; it ended with %d and said: %s", command, status, phrases, got, output)
		}
		return nil
	})
}
