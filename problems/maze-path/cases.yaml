- name: two-ways
  sample: true
  group: small
  input: |
    3 4
    S..#
    .#..
    ...T
  output: |
    5
    DDRRR

- name: walled-off
  sample: true
  group: small
  input: |
    2 3
    S#.
    #.T
  output: |
    -1

- name: one-step-right
  group: small
  input: |
    1 2
    ST
  output: |
    1
    R

- name: one-step-left
  group: small
  input: |
    1 2
    TS
  output: |
    1
    L

- name: one-step-down
  group: small
  input: |
    2 1
    S
    T
  output: |
    1
    D

- name: one-step-up
  group: small
  input: |
    2 1
    T
    S
  output: |
    1
    U

- name: wall-between
  group: small
  input: |
    1 3
    S#T
  output: |
    -1

- name: no-wrap-around
  group: small
  input: |
    2 3
    .#S
    T#.
  output: |
    -1

- name: up-and-left
  group: small
  input: |
    3 4
    T...
    ....
    ...S
  output: |
    5
    UULLL

- name: walk-away-first
  group: small
  input: |
    5 5
    .....
    .###.
    .S#T.
    .###.
    .#...
  output: |
    10
    LUURRRRDDL

- name: short-way-is-up
  group: small
  input: |
    5 5
    .....
    S###T
    .###.
    .###.
    .....
  output: |
    6
    URRRRD

- name: short-way-is-down
  group: small
  input: |
    5 5
    .....
    .###.
    .###.
    S###T
    .....
  output: |
    6
    DRRRRU

- name: short-way-is-left
  group: small
  input: |
    4 5
    .S...
    .###.
    .###.
    .T...
  output: |
    5
    LDDDR

- name: short-way-is-right
  group: small
  input: |
    4 5
    ...S.
    .###.
    .###.
    ...T.
  output: |
    5
    RDDDL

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
    30
    RRRRRRDDDDDDLLLLLLUUUURRRRDDLL

- name: open-room
  group: small
  generate: scattered 12 17 0
  hash: 9518a3a0dffc1745

- name: scattered-100
  group: small
  generate: scattered 100 100 28
  hash: 6818ece5957b0342

- name: snake-100
  group: small
  generate: snake 100 100
  hash: 3b4ce9a1ecb5823e

- name: longest-row
  group: large
  generate: scattered 1 1000 0
  hash: dfe4dd276f266e01

- name: longest-column
  group: large
  generate: scattered 1000 1 0
  hash: b1fb62395026dcab

- name: snake-1000
  group: large
  generate: snake 1000 1000
  hash: e433b45451f896f6

- name: open-1000
  group: large
  generate: scattered 1000 1000 0
  hash: ff99291a38df8604

- name: scattered-1000
  group: large
  generate: scattered 1000 1000 33
  hash: 35a0ccd061916d56

- name: sealed-1000
  group: large
  generate: sealed 1000 1000
  hash: 7c6c366531a540f1
