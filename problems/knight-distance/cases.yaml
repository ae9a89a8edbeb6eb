- name: chessboard
  sample: true
  group: small
  input: |
    8 8
    1 1
    4
    2 3
    1 1
    2 2
    8 8
  output: |
    1
    0
    4
    6

- name: unreachable-centre
  sample: true
  group: small
  input: |
    3 3
    1 1
    2
    2 2
    1 3
  output: |
    -1
    2

- name: single-square
  group: small
  input: |
    1 1
    1 1
    1
    1 1
  output: |
    0

- name: single-row
  group: small
  input: |
    1 5
    1 3
    5
    1 1
    1 2
    1 3
    1 4
    1 5
  output: |
    -1
    -1
    0
    -1
    -1

- name: single-column
  group: small
  input: |
    4 1
    4 1
    4
    1 1
    2 1
    3 1
    4 1
  output: |
    -1
    -1
    -1
    0

- name: two-by-two
  group: small
  input: |
    2 2
    2 1
    4
    1 1
    1 2
    2 1
    2 2
  output: |
    -1
    -1
    0
    -1

- name: stuck-in-the-centre
  group: small
  input: |
    3 3
    2 2
    9
    1 1
    1 2
    1 3
    2 1
    2 2
    2 3
    3 1
    3 2
    3 3
  output: |
    -1
    -1
    -1
    -1
    0
    -1
    -1
    -1
    -1

- name: two-rows
  group: small
  input: |
    2 7
    1 1
    14
    1 1
    1 2
    1 3
    1 4
    1 5
    1 6
    1 7
    2 1
    2 2
    2 3
    2 4
    2 5
    2 6
    2 7
  output: |
    0
    -1
    -1
    -1
    2
    -1
    -1
    -1
    -1
    1
    -1
    -1
    -1
    3

- name: two-columns
  group: small
  input: |
    7 2
    7 2
    14
    1 1
    1 2
    2 1
    2 2
    3 1
    3 2
    4 1
    4 2
    5 1
    5 2
    6 1
    6 2
    7 1
    7 2
  output: |
    3
    -1
    -1
    -1
    -1
    2
    -1
    -1
    1
    -1
    -1
    -1
    -1
    0

- name: three-by-four
  group: small
  input: |
    3 4
    1 4
    12
    1 1
    1 2
    1 3
    1 4
    2 1
    2 2
    2 3
    2 4
    3 1
    3 2
    3 3
    3 4
  output: |
    5
    2
    3
    0
    2
    1
    4
    3
    3
    4
    1
    2

- name: four-by-four
  group: small
  input: |
    4 4
    4 1
    16
    1 1
    1 2
    1 3
    1 4
    2 1
    2 2
    2 3
    2 4
    3 1
    3 2
    3 3
    3 4
    4 1
    4 2
    4 3
    4 4
  output: |
    5
    2
    3
    2
    2
    1
    4
    3
    3
    4
    1
    2
    0
    3
    2
    5

- name: all-eight-moves
  group: small
  input: |
    5 5
    3 3
    8
    1 2
    1 4
    2 1
    2 5
    4 1
    4 5
    5 2
    5 4
  output: |
    1
    1
    1
    1
    1
    1
    1
    1

- name: repeated-targets
  group: small
  input: |
    6 9
    2 7
    5
    6 1
    2 7
    6 1
    2 7
    1 9
  output: |
    4
    0
    4
    0
    1

- name: corners-50
  group: small
  input: |
    50 50
    50 50
    5
    1 1
    1 50
    50 1
    49 49
    50 50
  output: |
    34
    25
    25
    4
    0

- name: random-wide
  group: small
  generate: board 20 50 100
  hash: 8e81cb54fb40b0c0

- name: random-tall
  group: small
  generate: board 50 20 100
  hash: c8617f2aa2628a81

- name: longest-two-rows
  group: large
  input: |
    2 500
    1 1
    4
    2 499
    1 497
    1 500
    2 500
  output: |
    249
    248
    -1
    -1

- name: longest-three-columns
  group: large
  input: |
    500 3
    500 3
    3
    1 1
    1 2
    1 3
  output: |
    251
    250
    251

- name: corners-500
  group: large
  input: |
    500 500
    1 1
    4
    500 500
    1 500
    500 1
    2 2
  output: |
    334
    251
    251
    4

- name: most-targets-500
  group: large
  generate: board 500 500 50000
  hash: 9916ec944f8c1de9

- name: far-targets-500
  group: large
  generate: far 500 500 50000
  hash: 1653238038df32c2

- name: most-targets-narrow
  group: large
  generate: board 2 500 50000
  hash: 2d02c2ca466e4c36
