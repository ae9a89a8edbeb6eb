- name: two-ways
  sample: true
  group: small
  input: |
    8
    4 9 2 5 5 7 3 8
  output: |
    4

- name: all-equal
  sample: true
  group: small
  input: |
    3
    6 6 6
  output: |
    1

- name: one-number
  group: small
  input: |
    1
    5
  output: |
    1

- name: two-rising
  group: small
  input: |
    2
    1 2
  output: |
    2

- name: two-falling
  group: small
  input: |
    2
    2 1
  output: |
    1

- name: rising
  group: small
  input: |
    6
    1 2 3 4 5 6
  output: |
    6

- name: falling
  group: small
  input: |
    6
    6 5 4 3 2 1
  output: |
    1

- name: zero-first
  group: small
  input: |
    3
    0 1 2
  output: |
    3

- name: negative
  group: small
  input: |
    5
    -7 -3 -5 -4 -1
  output: |
    4

- name: extremes
  group: small
  input: |
    6
    -1000000000 -1000000000 1000000000 0 1000000000 1000000000
  output: |
    3

- name: ends-early
  group: small
  input: |
    6
    3 4 5 6 1 2
  output: |
    4

- name: starts-late
  group: small
  input: |
    7
    7 8 9 1 2 3 4
  output: |
    4

- name: skip-the-peak
  group: small
  input: |
    5
    1 100 2 3 4
  output: |
    4

- name: repeated-pairs
  group: small
  input: |
    9
    1 1 2 2 3 3 2 2 4
  output: |
    4

- name: interleaved
  group: small
  input: |
    10
    10 1 11 2 12 3 13 4 5 6
  output: |
    6

- name: close-large-values
  group: small
  input: |
    5
    999999997 999999998 999999996 999999999 1000000000
  output: |
    4

- name: few-values-100
  group: small
  generate: n=100, a=-10..10
  hash: 72d17970bbcbd77d

- name: noisy-climb-2000
  group: small
  generate: rising 2000 20
  hash: 66263ccd72847c44

- name: random-2000
  group: small
  generate: n=2000
  hash: 8ed80bbe8edbbc57

- name: random-largest
  group: large
  generate: largest
  hash: b03eb94393d19b73

- name: rising-largest
  group: large
  generate: rising 200000 0
  hash: 41bd0a10c2703895

- name: falling-largest
  group: large
  generate: falling 200000
  hash: 98acc55246bb1e4c

- name: noisy-climb-largest
  group: large
  generate: rising 200000 30
  hash: 42045a1a4ee3d4ac

- name: two-climbs
  group: large
  generate: twoClimbs 100000
  hash: 62d686a204394eaf
