// Awkward leaves and re-enters its functions in every way that Go can.
package main

import (
	"fmt"
	"runtime"
	"slices"
)

// collatz is resumed inside nested loops.
func collatz(limit int, steps chan<- int) {
	defer close(steps)
starts:
	for start := 1; ; start++ {
		for n, count := start, 0; ; count++ {
			switch {
			case start > limit:
				break starts
			case n == 1:
				steps <- count
				continue starts
			case n%2 == 0:
				n /= 2
			default:
				n = 3*n + 1
				runtime.Gosched()
			}
		}
	}
}

// deep outgrows its stack, which moves, and holds pointers through a collection.
func deep(n int, above *int) int {
	if n == 0 {
		runtime.GC()
		return *above
	}
	here := new(int)
	for i := range n % 5 {
		*here += *above%7 + i
	}
	return deep(n-1, here) + *here
}

// tangled has a loop with two ways in.
func tangled(n int) (sum int) {
	if n%2 == 0 {
		goto second
	}
first:
	sum += n
second:
	if n--; n > 0 {
		sum ^= 5
		goto first
	}
	return sum
}

func recovered(cells []*int, count int) (sum int, failure any) {
	defer func() { failure = recover() }()
	for i := range count {
		sum += *cells[i]
	}
	return sum, nil
}

func main() {
	steps := make(chan int)
	go collatz(30, steps)
	var counts []int
	for count := range steps {
		counts = append(counts, count)
	}
	slices.Sort(counts)
	one := 1
	fmt.Println(counts, deep(2000, &one), tangled(9), tangled(10), float32(one)/3, float64(one)/7)
	fmt.Println(recovered([]*int{&one, &one}, 2))
	fmt.Println(recovered([]*int{&one, &one}, 3))
	fmt.Println(recovered([]*int{&one, nil}, 2))
}
