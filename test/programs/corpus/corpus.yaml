# The kinds and lines are model-labelled, from the sources alone.
buggy:
  - file: buggy/queens-short-diagonals.cpp
    problem: n-queens
    verdict: WA
    kinds: [out-of-bounds]
    lines: [17]
  - file: buggy/knight-local-board.cpp
    problem: knight-tour
    verdict: AC
    kinds: [out-of-bounds]
    lines: [25, 26]
  - file: buggy/maze-row-overrun.cpp
    problem: maze
    verdict: AC
    kinds: [out-of-bounds]
    lines: [14]
  - file: buggy/knight-negative-index.cpp
    problem: knight-tour
    verdict: AC
    kinds: [out-of-bounds]
    lines: [23]
  - file: buggy/pairs-vector-from-one.cpp
    problem: pairs
    verdict: WA
    kinds: [out-of-bounds]
    lines: [19]
  - file: buggy/queens-empty-string.cpp
    problem: n-queens
    verdict: WA
    kinds: [out-of-bounds]
    lines: [19]
  - file: buggy/maze-pop-before-front.cpp
    problem: maze
    verdict: WA
    kinds: [out-of-bounds]
    lines: [23]
  - file: buggy/pairs-empty-stack.cpp
    problem: pairs
    verdict: RE
    kinds: [out-of-bounds]
    lines: [18]
  - file: buggy/pairs-add-overflow.cpp
    problem: pairs
    verdict: WA
    kinds: [overflow]
    lines: [19]
  - file: buggy/pairs-multiply-overflow.cpp
    problem: pairs
    verdict: WA
    kinds: [overflow]
    lines: [16]
  - file: buggy/maze-shadowed-width.cpp
    problem: maze
    verdict: RE
    kinds: [division-by-zero]
    lines: [14]
  - file: buggy/sudoku-modulo-zero.c
    problem: sudoku
    verdict: RE
    kinds: [division-by-zero]
    lines: [16]
  - file: buggy/maze-null-tail.c
    problem: maze
    verdict: RE
    kinds: [null-pointer]
    lines: [19]
  - file: buggy/pairs-no-return-int.cpp
    problem: pairs
    verdict: RE
    kinds: [missing-return]
    lines: [7, 13]
  - file: buggy/queens-no-return-bool.cpp
    problem: n-queens
    verdict: RE
    kinds: [missing-return]
    lines: [7, 8, 14]
  - file: buggy/pairs-runaway-merge-sort.cpp
    problem: pairs
    verdict: MLE
    kinds: [stack-overflow, near-miss]
    lines: [8, 10]
  - file: buggy/pairs-unset-sum.cpp
    problem: pairs
    verdict: WA
    kinds: [uninitialised]
    lines: [9, 14]
  - file: buggy/sudoku-unset-array.cpp
    problem: sudoku
    verdict: WA
    kinds: [uninitialised]
    lines: [10, 17]
  - file: buggy/maze-at-throws.cpp
    problem: maze
    verdict: RE
    kinds: [exception, out-of-bounds]
    lines: [21]
  - file: buggy/queens-scanf-no-address.c
    problem: n-queens
    verdict: RE
    kinds: [null-pointer, source-typo]
    lines: [26]
  - file: buggy/pairs-split-missing.py
    problem: pairs
    verdict: RE
    kinds: [exception]
    lines: [12]
  - file: buggy/maze-recursion-limit.py
    problem: maze
    verdict: RE
    kinds: [stack-overflow, exception]
    lines: [12]
  - file: buggy/QueensShortArray.java
    problem: n-queens
    verdict: RE
    kinds: [out-of-bounds, exception]
    lines: [16]
  - file: buggy/MazeNullQueue.java
    problem: maze
    verdict: RE
    kinds: [null-pointer, exception]
    lines: [11]
  - file: buggy/knight-undefined-row.js
    problem: knight-tour
    verdict: RE
    kinds: [null-pointer, out-of-bounds, exception]
    lines: [11]
  - file: buggy/sudoku-same-cell.js
    problem: sudoku
    verdict: RE
    kinds: [stack-overflow, exception]
    lines: [15]
  - file: buggy/maze-rows-not-made.ts
    problem: maze
    verdict: RE
    kinds: [null-pointer, out-of-bounds, exception]
    lines: [15]
  - file: buggy/pairs-bigint-of-line.ts
    problem: pairs
    verdict: RE
    kinds: [exception]
    lines: [16]
  - file: buggy/queens_untrimmed.rs
    problem: n-queens
    verdict: RE
    kinds: [exception]
    lines: [25]
  - file: buggy/pairs_past_the_end.rs
    problem: pairs
    verdict: RE
    kinds: [out-of-bounds, exception]
    lines: [14]
  - file: buggy/knight-shadowed-width.go
    problem: knight-tour
    verdict: RE
    kinds: [division-by-zero, exception]
    lines: [10]
  - file: buggy/pairs-zero-length-slice.go
    problem: pairs
    verdict: RE
    kinds: [out-of-bounds, exception]
    lines: [19]
  - file: buggy/maze-never-marked.cpp
    problem: maze
    verdict: TLE
    kinds: [endless-loop]
    lines: [17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28]
  - file: buggy/pairs-stuck-bisection.cpp
    problem: pairs
    verdict: TLE
    kinds: [endless-loop]
    lines: [18, 19, 20, 21, 22]
  - file: buggy/pairs-stuck-pointer.py
    problem: pairs
    verdict: TLE
    kinds: [endless-loop]
    lines: [6, 7, 8, 9, 10, 11]
  - file: buggy/pairs-quadratic.cpp
    problem: pairs
    verdict: TLE
    kinds: [too-slow]
  - file: buggy/queens-no-pruning.cpp
    problem: n-queens
    verdict: TLE
    kinds: [too-slow]
  - file: buggy/maze-debug-line.cpp
    problem: maze
    verdict: WA
    kinds: [extra-output]
    lines: [18]
  - file: buggy/pairs-prompt.py
    problem: pairs
    verdict: WA
    kinds: [extra-output]
    lines: [8]
  - file: buggy/queens-by-column.cpp
    problem: n-queens
    verdict: WA
    kinds: [wrong-order, transposed]
  - file: buggy/sudoku-transposed.cpp
    problem: sudoku
    verdict: WA
    kinds: [transposed]
  - file: buggy/queens-lower-case.cpp
    problem: n-queens
    verdict: WA
    kinds: [format]
  - file: buggy/sudoku-last-row-missing.cpp
    problem: sudoku
    verdict: WA
    kinds: [cut-short]
  - file: buggy/maze-counts-from-one.cpp
    problem: maze
    verdict: WA
    kinds: [off-by-one]
  - file: buggy/knight-square-only.cpp
    problem: knight-tour
    verdict: WA
    kinds: [case-pattern]
  - file: buggy/pairs-full-width-semicolon.cpp
    problem: pairs
    verdict: CE
    kinds: [source-typo, compile-error]
    lines: [11]
  - file: buggy/queens-curly-quotes.cpp
    problem: n-queens
    verdict: CE
    kinds: [source-typo, compile-error]
    lines: [16]
  - file: buggy/pairs-zero-width-space.cpp
    problem: pairs
    verdict: CE
    kinds: [source-typo, compile-error]
    lines: [9]
  - file: buggy/pairs-empty-include.cpp
    problem: pairs
    verdict: CE
    kinds: [source-typo, compile-error]
    lines: [2]
  - file: buggy/knight-missing-semicolon.cpp
    problem: knight-tour
    verdict: CE
    kinds: [source-typo, compile-error]
    lines: [21]
  - file: buggy/maze-struct-semicolon.cpp
    problem: maze
    verdict: CE
    kinds: [source-typo, compile-error]
    lines: [6]
  - file: buggy/queens-full-width-colon.py
    problem: n-queens
    verdict: CE
    kinds: [source-typo, compile-error]
    lines: [7]

correct:
  - file: correct/pairs-unsigned-treap.cpp
    problem: pairs
  - file: correct/pairs-deep-recursion.cpp
    problem: pairs
  - file: correct/pairs-large-local-array.cpp
    problem: pairs
  - file: correct/pairs-one-past-the-end.c
    problem: pairs
  - file: correct/maze-stderr-debug.cpp
    problem: maze
  - file: correct/maze-freopen-chinese.cpp
    problem: maze
  - file: correct/maze-never-freed.c
    problem: maze
  - file: correct/queens-system-pause.cpp
    problem: n-queens
  - file: correct/queens-read-until-end.cpp
    problem: n-queens
  - file: correct/queens-loop-with-returns.cpp
    problem: n-queens
  - file: correct/sudoku-ends-in-exit.cpp
    problem: sudoku
  - file: correct/sudoku-assigned-before-use.cpp
    problem: sudoku
  - file: correct/knight-caught-exception.cpp
    problem: knight-tour
  - file: correct/knight-padded-board.c
    problem: knight-tour
  - file: correct/maze-printed-traceback.py
    problem: maze
  - file: correct/pairs-deep-recursion.py
    problem: pairs
  - file: correct/SudokuThrowsWhenDone.java
    problem: sudoku
  - file: correct/knight-reads-undefined.js
    problem: knight-tour
  - file: correct/queens-console-trace.ts
    problem: n-queens
  - file: correct/maze_wrapping_index.rs
    problem: maze
  - file: correct/pairs-recovered-panic.go
    problem: pairs
  - file: correct/PairsWrappingHash.java
    problem: pairs
