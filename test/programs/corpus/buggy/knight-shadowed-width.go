package main

import "fmt"

var n, m int
var board [25]int
var jumps = [8][2]int{{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}}

func visit(cell, step int) {
	x, y := cell/m, cell%m
	board[cell] = step
	if step == n*m {
		for i := 0; i < n; i++ {
			for j := 0; j < m; j++ {
				fmt.Print(board[i*m+j], " ")
			}
			fmt.Println()
		}
		fmt.Println()
	}
	for _, j := range jumps {
		a, b := x+j[0], y+j[1]
		if a >= 0 && a < n && b >= 0 && b < m && board[a*m+b] == 0 {
			visit(a*m+b, step+1)
		}
	}
	board[cell] = 0
}

func main() {
	var n, m, r, c int
	fmt.Scan(&n, &m, &r, &c)
	visit((r-1)*m+c-1, 1)
}
