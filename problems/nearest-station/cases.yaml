- name: two-stations
  sample: true
  group: small
  input: |
    3 5
    S...#
    .##..
    ...#S
  output: |
    0 1 2 3 -1
    1 -1 -1 2 1
    2 3 4 -1 0

- name: cut-off
  sample: true
  group: small
  input: |
    1 4
    S.#.
  output: |
    0 1 -1 -1

- name: only-a-station
  group: small
  input: |
    1 1
    S
  output: |
    0

- name: only-a-street
  group: small
  input: |
    1 1
    .
  output: |
    -1

- name: only-a-building
  group: small
  input: |
    1 1
    #
  output: |
    -1

- name: no-stations
  group: small
  input: |
    2 3
    ..#
    ...
  output: |
    -1 -1 -1
    -1 -1 -1

- name: all-stations
  group: small
  input: |
    2 3
    SSS
    SSS
  output: |
    0 0 0
    0 0 0

- name: meet-in-a-row
  group: small
  input: |
    1 10
    S....S...S
  output: |
    0 1 2 2 1 0 1 2 1 0

- name: meet-in-a-column
  group: small
  input: |
    6 1
    .
    S
    .
    .
    .
    S
  output: |
    1
    0
    1
    2
    1
    0

- name: no-wrap-around
  group: small
  input: |
    4 3
    .#S
    .#.
    ###
    .#.
  output: |
    -1 -1 0
    -1 -1 1
    -1 -1 -1
    -1 -1 -1

- name: no-diagonals
  group: small
  input: |
    3 3
    .#.
    #S#
    .#.
  output: |
    -1 -1 -1
    -1 0 -1
    -1 -1 -1

- name: near-but-walled-off
  group: small
  input: |
    4 6
    S#...S
    .#.###
    .#....
    ......
  output: |
    0 -1 3 2 1 0
    1 -1 4 -1 -1 -1
    2 -1 5 6 7 8
    3 4 5 6 7 8

- name: four-corners
  group: small
  input: |
    5 5
    S...S
    .....
    .....
    .....
    S...S
  output: |
    0 1 2 1 0
    1 2 3 2 1
    2 3 4 3 2
    1 2 3 2 1
    0 1 2 1 0

- name: separate-districts
  group: small
  input: |
    4 8
    S.#..#..
    ..#.S#..
    ########
    .S#S.#S.
  output: |
    0 1 -1 2 1 -1 -1 -1
    1 2 -1 1 0 -1 -1 -1
    -1 -1 -1 -1 -1 -1 -1 -1
    1 0 -1 0 1 -1 0 1

- name: few-stations-30
  group: small
  generate: town 30 30 25 5
  hash: 8fa1df1bb3404ac9

- name: many-stations-wide
  group: small
  generate: town 17 30 20 80
  hash: efd1c3a09d3610c7

- name: snake-30
  group: small
  generate: snake 30 30
  hash: 95e5f83602c55c39

- name: longest-row
  group: large
  generate: town 1 500 0 3
  hash: f24ccbf4f6638507

- name: longest-column
  group: large
  generate: town 500 1 0 3
  hash: cc9f1f06d71a4c01

- name: many-stations-500
  group: large
  generate: town 500 500 5 50000
  hash: d2ad6035c0390dd5

- name: few-stations-500
  group: large
  generate: town 500 500 33 20
  hash: b31752e8cdb370dd

- name: snake-500
  group: large
  generate: snake 500 500
  hash: 29f2119c1a949316

- name: crowded-half-500
  group: large
  generate: crowded 500 500
  hash: df59a0e16485d23e
