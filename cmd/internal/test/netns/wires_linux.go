package netns

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sys/unix"
)

// wires carry frames between the hosts' TAP devices and the fabric. They use a thread
// and a kernel timer of their own, as Go's timers can be a millisecond late.
type wires struct {
	fabric       fabric
	epoll, alarm int
	stopped      chan struct{}

	mu      sync.Mutex
	ports   map[int]*port // by descriptor
	closing bool
}

func newWires() (*wires, error) {
	w := &wires{ports: map[int]*port{}, stopped: make(chan struct{})}
	var epollErr, alarmErr error
	w.epoll, epollErr = unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	w.alarm, alarmErr = unix.TimerfdCreate(unix.CLOCK_MONOTONIC, unix.TFD_CLOEXEC)
	if err := errors.Join(epollErr, alarmErr, w.watch(w.alarm)); err != nil {
		w.release()
		return nil, err
	}
	onOwnThread(w.run)
	return w, nil
}

func (w *wires) watch(fd int) error {
	return unix.EpollCtl(w.epoll, unix.EPOLL_CTL_ADD, fd, &unix.EpollEvent{Events: unix.EPOLLIN, Fd: int32(fd)})
}

// ringIn sets the alarm and silences it until then. Zero turns it off.
func (w *wires) ringIn(d time.Duration) {
	_ = unix.TimerfdSettime(w.alarm, 0, &unix.ItimerSpec{Value: unix.NsecToTimespec(int64(d))}, nil) // any duration from 0 up is valid
}

func (w *wires) run() {
	defer close(w.stopped)
	_ = unix.Setpriority(unix.PRIO_PROCESS, unix.Gettid(), -15) // Only root may; others get more jitter under load.
	events, buffer := make([]unix.EpollEvent, 64), make([]byte, 1<<16)
	for open := true; open; {
		if n, err := unix.EpollWait(w.epoll, events, -1); err == nil { // It can only be interrupted.
			open = w.serve(events[:n], buffer)
		}
	}
}

func (w *wires) serve(events []unix.EpollEvent, buffer []byte) (open bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, event := range events {
		fd := int(event.Fd)
		if fd == w.alarm {
			w.ringIn(0)
		} else if n, err := unix.Read(fd, buffer); err == nil {
			w.fabric.take(w.ports[fd], buffer[:n], time.Now())
		} else if errors.Is(err, unix.EBADFD) { // The host has deleted the interface.
			_ = unix.EpollCtl(w.epoll, unix.EPOLL_CTL_DEL, fd, nil)
		}
	}
	if next, waiting := w.fabric.land(time.Now()); waiting {
		w.ringIn(max(time.Until(next), 1))
	}
	return !w.closing
}

func (w *wires) close() {
	w.mu.Lock()
	w.closing = true
	w.ringIn(1)
	w.mu.Unlock()
	<-w.stopped
	w.release()
}

func (w *wires) release() {
	unix.Close(w.epoll)
	unix.Close(w.alarm)
	var all sync.WaitGroup
	for fd := range w.ports {
		all.Go(func() { unix.Close(fd) }) // The kernel takes tens of milliseconds over each.
	}
	all.Wait()
}

// plug makes an interface in the calling thread's namespace, and wires it to p.
func (w *wires) plug(p *port, name string, address netip.Prefix) error {
	fd, err := unix.Open("/dev/net/tun", unix.O_RDWR|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	if err != nil {
		return fmt.Errorf("open /dev/net/tun: %w", err)
	}
	err = ioctl(fd, unix.TUNSETIFF, name, func(r *unix.Ifreq) error {
		r.SetUint16(unix.IFF_TAP | unix.IFF_NO_PI)
		return nil
	})
	w.mu.Lock()
	defer w.mu.Unlock()
	if err = errors.Join(err, bringUp(name, address), w.watch(fd)); err != nil {
		unix.Close(fd)
		return err
	}
	p.send = func(frame []byte) { _, _ = unix.Write(fd, frame) } // A link that is down loses it.
	w.ports[fd] = p
	w.fabric.add(p)
	return nil
}

func bringUp(name string, address netip.Prefix) error {
	fd, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return err
	}
	defer unix.Close(fd)
	if address.IsValid() {
		err = errors.Join(
			ioctl(fd, unix.SIOCSIFADDR, name, func(r *unix.Ifreq) error { return r.SetInet4Addr(address.Addr().AsSlice()) }),
			ioctl(fd, unix.SIOCSIFNETMASK, name, func(r *unix.Ifreq) error { return r.SetInet4Addr(net.CIDRMask(address.Bits(), 32)) }))
	}
	return errors.Join(err, ioctl(fd, unix.SIOCSIFFLAGS, name, func(r *unix.Ifreq) error {
		err := unix.IoctlIfreq(fd, unix.SIOCGIFFLAGS, r)
		r.SetUint16(r.Uint16() | unix.IFF_UP)
		return err
	}))
}

func ioctl(fd int, request uint, name string, fill func(*unix.Ifreq) error) error {
	r, err := unix.NewIfreq(name)
	if err == nil {
		err = fill(r)
	}
	if err == nil {
		err = unix.IoctlIfreq(fd, request, r)
	}
	if err != nil {
		return fmt.Errorf("set up %s: %w", name, err)
	}
	return nil
}

// onOwnThread starts f on a thread that runs nothing else and ends with it.
func onOwnThread(f func()) {
	placed := make(chan struct{})
	go func() {
		runtime.LockOSThread()
		if unix.Gettid() == unix.Getpid() { // The main thread can't end. Holding it forces another.
			onOwnThread(f)
			runtime.UnlockOSThread()
			close(placed)
			return
		}
		close(placed)
		f()
	}()
	<-placed
}
