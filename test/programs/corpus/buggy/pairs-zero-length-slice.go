package main

import (
	"bufio"
	"fmt"
	"os"
	"sort"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, k int
	fmt.Fscan(in, &n, &k)
	a := make([]int, 0, n)
	sum := 0
	for i := 0; i < n; i++ {
		var x int
		fmt.Fscan(in, &x)
		a[i] = x
		sum += x
	}
	sort.Ints(a)
	count := 0
	for i, x := range a {
		count += sort.SearchInts(a[:i], k-x+1)
	}
	fmt.Println(count)
	fmt.Println(sum)
}
