package main

import (
	"fmt"
	"os"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
)

// field returns what follows "name:" in a file of /proc, or nothing.
func field(path, name string) string {
	text, _ := os.ReadFile(path) // The caller makes what it can of nothing.
	for line := range strings.Lines(string(text)) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == name {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// megabytes reads a size from a file of /proc, in millions of bytes.
func megabytes(path, name string) (float64, error) {
	kibibytes, err := strconv.ParseFloat(strings.TrimSuffix(field(path, name), " kB"), 64)
	if err != nil {
		return 0, fmt.Errorf("%s has no %s", path, name)
	}
	return kibibytes * 1024 / 1e6, nil
}

func resident(p *drive.Process) (float64, error) {
	return megabytes(fmt.Sprintf("/proc/%d/status", p.Pid()), "VmRSS")
}

func peakResident(p *drive.Process) (float64, error) {
	return megabytes(fmt.Sprintf("/proc/%d/status", p.Pid()), "VmHWM")
}

// cpuTime is the user and system time of all of a process's threads.
func cpuTime(p *drive.Process) (time.Duration, error) {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.Pid()))
	if err != nil {
		return 0, err
	}
	return parseCPUTime(string(text))
}

func parseCPUTime(stat string) (time.Duration, error) {
	const userTime, unit = 11, 10 * time.Millisecond // fields after the name; Linux's USER_HZ
	fields := strings.Fields(stat[strings.LastIndex(stat, ")")+1:])
	var user, system time.Duration
	_, err := fmt.Sscan(strings.Join(fields[min(userTime, len(fields)):], " "), &user, &system)
	return (user + system) * unit, err
}

// cpuShares returns the percentage of a core that each process uses during the job.
func cpuShares(job func() error, processes ...*drive.Process) ([]float64, error) {
	shares := make([]float64, len(processes))
	began := time.Now()
	for i, p := range processes {
		before, err := cpuTime(p)
		if err != nil {
			return nil, err
		}
		shares[i] = before.Seconds()
	}
	if err := job(); err != nil {
		return nil, err
	}
	for i, p := range processes {
		after, err := cpuTime(p)
		if err != nil {
			return nil, err
		}
		shares[i] = 100 * (after.Seconds() - shares[i]) / time.Since(began).Seconds()
	}
	return shares, nil
}

func loadAverage() string {
	text, _ := os.ReadFile("/proc/loadavg") // It is only a remark.
	lastMinute, _, _ := strings.Cut(string(text), " ")
	return lastMinute
}

func hardware() string {
	memory, _ := megabytes("/proc/meminfo", "MemTotal") // These are only remarks too.
	kernel, _ := os.ReadFile("/proc/sys/kernel/osrelease")
	return fmt.Sprintf("%d cores of %s %s, %.0f GB, Linux %s, %s", runtime.NumCPU(), runtime.GOARCH,
		field("/proc/cpuinfo", "model name"), memory/1000, strings.TrimSpace(string(kernel)), runtime.Version())
}
