- name: three-islands
  sample: true
  group: small
  input: |
    4 5
    ##..#
    #...#
    .#..#
    ...##
  output: |
    3

- name: only-water
  sample: true
  group: small
  input: |
    2 3
    ...
    ...
  output: |
    0

- name: one-land-cell
  group: small
  input: |
    1 1
    #
  output: |
    1

- name: one-water-cell
  group: small
  input: |
    1 1
    .
  output: |
    0

- name: single-row
  group: small
  input: |
    1 11
    #.##..###.#
  output: |
    4

- name: single-column
  group: small
  input: |
    7 1
    #
    #
    .
    #
    .
    .
    #
  output: |
    3

- name: diagonals
  group: small
  input: |
    3 3
    #.#
    .#.
    #.#
  output: |
    5

- name: hook-to-the-left
  group: small
  input: |
    3 3
    ..#
    ..#
    ###
  output: |
    1

- name: u-shape
  group: small
  input: |
    3 3
    #.#
    #.#
    ###
  output: |
    1

- name: no-wrap-around
  group: small
  input: |
    4 4
    #..#
    #..#
    ....
    #..#
  output: |
    4

- name: island-in-a-lake
  group: small
  input: |
    5 5
    #####
    #...#
    #.#.#
    #...#
    #####
  output: |
    2

- name: spiral
  group: small
  input: |
    7 7
    #######
    ......#
    #####.#
    #...#.#
    #.###.#
    #.....#
    #######
  output: |
    1

- name: wide
  group: small
  input: |
    2 10
    #..##.#..#
    ##..#...#.
  output: |
    5

- name: tall
  group: small
  input: |
    8 2
    #.
    ##
    ..
    .#
    #.
    #.
    ..
    ##
  output: |
    4

- name: scattered-30x30
  group: small
  generate: scattered 30 30 55
  hash: 3e309e71b5f11597

- name: solid-30x30
  group: small
  generate: solid 30 30
  hash: 5abb93c65f275754
  output: |
    1

- name: longest-row
  group: large
  generate: scattered 1 500 60
  hash: 61a1bf16944ab487

- name: longest-column
  group: large
  generate: scattered 500 1 60
  hash: 0b3facdfdacf34f3

- name: snake-500x500
  group: large
  generate: snake 500 500
  hash: 95d6ea7b10dbdf66
  output: |
    1

- name: solid-500x500
  group: large
  generate: solid 500 500
  hash: f7d4932a9fdcfef8
  output: |
    1

- name: chessboard-500x500
  group: large
  generate: chessboard 500 500
  hash: 72210d227fbe78d5
  output: |
    125000

- name: scattered-500x500
  group: large
  generate: scattered 500 500 70
  hash: 2a82e8302945327d
