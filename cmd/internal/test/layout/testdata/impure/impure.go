// Package impure is wrong on purpose, to test the test of the simulations' purity.
package impure

import (
	"encoding/binary"
	"fmt"
	"hash/maphash" // want an import of hash/maphash
	"log"          // want an import of log
	"math"
	_ "os" // want an import of os
	"slices"
	"strings"
	"syscall" // want an import of syscall
	"unicode"
)

type share float32 // want a float

func outside(m map[int]int, list []int) {
	fmt.Println()                                              // want a use of fmt.Println
	_ = fmt.Printf                                             // want a use of fmt.Printf
	println()                                                  // want a use of println
	log.Print()                                                // want a use of log.Print
	syscall.Getpid()                                           // want a use of syscall.Getpid
	maphash.MakeSeed()                                         // want a use of maphash.MakeSeed
	binary.NativeEndian.Uint16(nil)                            // want a use of binary.NativeEndian
	list[0] = math.MaxInt                                      // want a use of math.MaxInt
	list[0] = int(share(list[1]) / 3)                          // want a float
	slices.SortFunc(list, func(a, b int) int { return a % b }) // want a use of slices.SortFunc
	go outside(m, list)                                        // want concurrency
	_ = make(chan int)                                         // want concurrency
	for range m {                                              // want map iteration
	}
	unicode.Cc = nil // want a write to shared state

	slices.Sort(list)
	_ = fmt.Sprint(math.MaxInt32, unicode.Is(unicode.Cc, 'a'))
}

type breed struct {
	speed int
	drops []int
	gait  gait
}

type gait struct{ steps [2]int }

func (g *gait) hurry() {
	g.steps[0]++ // want a write to shared state
}

type tally struct{ n int }

func (t *tally) add() { t.n++ }

var (
	breeds [4]breed
	names  = []string{"rat"}
	byName = map[string]int{}
	count  int
	diary  strings.Builder
)

func writes() {
	count++               // want a write to shared state
	breeds[0].speed = 1   // want a write to shared state
	(names)[0] += "s"     // want a write to shared state
	byName["rat"] = 1     // want a write to shared state
	for count = range 3 { // want a write to shared state
	}

	b := &breeds[0]
	b.speed++    // want a write to shared state
	*b = breed{} // want a write to shared state
	b.gait.hurry()
	for _, copied := range breeds {
		copied.drops[0] = 1 // want a write to shared state
	}
}

func escapes() *int {
	clear(byName)              // want an escape of shared state
	slices.Reverse(names)      // want an escape of shared state
	copy(breeds[:], []breed{}) // want an escape of shared state
	diary.WriteString("a")     // want an escape of shared state
	_ = append(names, "a")     // want an escape of shared state
	alias := names             // want an escape of shared state
	alias[0] = ""
	b := &breeds[0]
	_ = &b.speed  // want an escape of shared state
	return &count // want an escape of shared state
}

func first[T any](list []T) T { return list[0] }

func swap[T any](list []T) {
	list[0], list[1] = list[1], list[0] // want a write to shared state
}

func reads() int {
	swap(names)
	_ = first(names)
	mine, b := breeds[0], &breeds[1]
	mine.speed, b = b.speed, nil
	list := append(slices.Clone(names), names...)
	list[0] = strings.Join(names, "")
	var t tally
	t.add()
	return mine.speed + len(names) + byName["rat"] + count + mine.drops[0]
}
