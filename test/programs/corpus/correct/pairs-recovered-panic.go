package main

import (
	"bufio"
	"fmt"
	"os"
	"sort"
	"strconv"
)

func readAll() (numbers []int) {
	defer func() { fmt.Fprintln(os.Stderr, "panic:", recover()) }()
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	for {
		if !in.Scan() {
			panic("end of input")
		}
		x, _ := strconv.Atoi(in.Text())
		numbers = append(numbers, x)
	}
}

func main() {
	numbers := readAll()
	k, a := numbers[1], numbers[2:]
	sort.Ints(a)
	pairs, sum := 0, 0
	for i, x := range a {
		pairs += sort.SearchInts(a[:i], k-x+1)
		sum += x
	}
	fmt.Printf("%d\n%d\n", pairs, sum)
}
