- name: longer-but-cheaper
  sample: true
  group: small
  input: |
    3 5
    S###T
    .###.
    ..#..
  output: |
    1

- name: no-breaking
  sample: true
  group: small
  input: |
    2 3
    S#T
    ...
  output: |
    0

- name: neighbours
  group: small
  input: |
    1 2
    ST
  output: |
    0

- name: one-wall
  group: small
  input: |
    1 3
    T#S
  output: |
    1

- name: column
  group: small
  input: |
    6 1
    S
    #
    .
    #
    #
    T
  output: |
    3

- name: no-diagonals
  group: small
  input: |
    2 2
    S#
    #T
  output: |
    1

- name: no-wrap-around
  group: small
  input: |
    2 4
    .##S
    T##.
  output: |
    2

- name: solid-rock
  group: small
  input: |
    4 5
    T####
    #####
    #####
    ####S
  output: |
    6

- name: round-the-top
  group: small
  input: |
    4 4
    ....
    .##.
    S##T
    ####
  output: |
    0

- name: round-the-left
  group: small
  input: |
    4 4
    ..S#
    .###
    .###
    ..T#
  output: |
    0

- name: round-the-right
  group: small
  input: |
    4 4
    #T..
    ###.
    ###.
    #S..
  output: |
    0

- name: two-rings
  group: small
  input: |
    7 7
    .......
    .#####.
    .#####.
    .##T##.
    .#####.
    .#####.
    S......
  output: |
    2

- name: spiral
  group: small
  input: |
    7 7
    S......
    ######.
    .....#.
    .###.#.
    .#T..#.
    .#####.
    .......
  output: |
    0

- name: break-early
  group: small
  input: |
    6 8
    S.......
    #######.
    .#####..
    .#####.#
    .#####.#
    ....T##.
  output: |
    1

- name: half-walls-50
  group: small
  generate: scattered 50 50 50
  hash: 92ff7ceee20c0007

- name: mostly-walls-wide
  group: small
  generate: scattered 23 50 75
  hash: 4b995b8d66af42c7

- name: mostly-walls-tall
  group: small
  generate: scattered 50 23 65
  hash: c34ab20ea6886557

- name: snake-50
  group: small
  generate: snake 50 50
  hash: bb039c137e4e1103

- name: longest-row
  group: large
  generate: scattered 1 1000 60
  hash: 783771647eadfa78

- name: longest-column
  group: large
  generate: scattered 1000 1 60
  hash: 73f973df5811e45c

- name: snake-1000
  group: large
  generate: snake 1000 1000
  hash: 21ce7be4ae2705a1

- name: open-1000
  group: large
  generate: scattered 1000 1000 0
  hash: ff99291a38df8604

- name: half-walls-1000
  group: large
  generate: scattered 1000 1000 50
  hash: 9c2638c54404072c

- name: solid-1000
  group: large
  generate: scattered 1000 1000 100
  hash: 9da80b82c35a5ec4
