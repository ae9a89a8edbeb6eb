- name: fetch-the-key
  sample: true
  group: doors
  input: |
    3 5
    S.A.T
    .####
    ..a##
  output: |
    12

- name: key-behind-its-door
  sample: true
  group: doors
  input: |
    1 5
    bSAaT
  output: |
    -1

- name: neighbours
  group: no-doors
  input: |
    1 2
    ST
  output: |
    1

- name: wall-between
  group: no-doors
  input: |
    3 1
    T
    #
    S
  output: |
    -1

- name: no-wrap-around
  group: no-doors
  input: |
    2 3
    .#S
    T#.
  output: |
    -1

- name: useless-keys
  group: no-doors
  input: |
    3 5
    T#a..
    b#.#c
    ..f#S
  output: |
    10

- name: open-100
  group: no-doors
  generate: scattered 100 100 0 0 0
  hash: 09677b32ad640b07

- name: walls-100
  group: no-doors
  generate: scattered 100 100 25 0 0
  hash: a7279f311f699bdd

- name: no-key
  group: doors
  input: |
    1 3
    SAT
  output: |
    -1

- name: key-on-the-way
  group: doors
  input: |
    1 4
    SaAT
  output: |
    3

- name: last-door-locked
  group: doors
  input: |
    1 8
    SabcdeFT
  output: |
    -1

- name: last-key
  group: doors
  input: |
    4 1
    T
    F
    S
    f
  output: |
    4

- name: one-key-many-doors
  group: doors
  input: |
    1 6
    SaAAAT
  output: |
    5

- name: same-key-twice
  group: doors
  input: |
    1 5
    SaaAT
  output: |
    4

- name: two-keys-are-not-the-next
  group: doors
  input: |
    1 5
    SaaBT
  output: |
    -1

- name: step-on-key-twice
  group: doors
  input: |
    1 6
    baSABT
  output: |
    7

- name: door-not-worth-it
  group: doors
  input: |
    2 7
    a...SAT
    ####...
  output: |
    4

- name: door-worth-it
  group: doors
  input: |
    4 4
    aSAT
    #.#.
    #.#.
    #...
  output: |
    4

- name: which-key-first
  group: doors
  input: |
    4 6
    a.S..b
    ##.###
    ##B###
    ##T###
  output: |
    9

- name: keys-are-not-shared
  group: doors
  input: |
    1 12
    a...S....A.T
  output: |
    15

- name: farther-copy-is-better
  group: doors
  input: |
    1 9
    a.S...aAT
  output: |
    6

- name: keys-lock-each-other
  group: doors
  input: |
    3 5
    aBSAb
    ##A##
    ##T##
  output: |
    -1

- name: all-six-keys
  group: doors
  input: |
    1 14
    TFeDcBaSAbCdEf
  output: |
    49

- name: mixed-wide
  group: doors
  generate: scattered 12 30 15 2 35
  hash: 5c6c314497db9913
  seed: 3

- name: mixed-tall
  group: doors
  generate: scattered 30 12 10 5 45
  hash: 2f214ace7d7503b3
  seed: 4

- name: mixed-100
  group: doors
  generate: scattered 100 100 15 3 30
  hash: 82cab6bafdf23e9c
  seed: 2

- name: back-and-forth-100
  group: doors
  generate: shuttle 99 100
  hash: bc2d6e8e904ab504

- name: every-key-set-100
  group: doors
  generate: vault 100 100 6
  hash: 55463241fddd675c

- name: missing-key-100
  group: doors
  generate: vault 100 100 5
  hash: 1958a825ce115360
