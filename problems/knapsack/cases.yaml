- name: best-item-left-out
  sample: true
  group: small
  input: |
    4 10
    6 13
    5 10
    5 9
    3 4
  output: |
    19

- name: nothing-fits
  sample: true
  group: small
  input: |
    2 2
    3 8
    5 1
  output: |
    0

- name: one-item-just-fits
  group: small
  input: |
    1 1
    1 1
  output: |
    1

- name: one-item-just-too-heavy
  group: small
  input: |
    1 4
    5 9
  output: |
    0

- name: room-for-it-twice
  group: small
  input: |
    1 10
    3 7
  output: |
    7

- name: everything-fits
  group: small
  input: |
    3 20
    2 3
    4 1
    5 6
  output: |
    10

- name: full-bag-is-worse
  group: small
  input: |
    3 7
    7 5
    3 6
    2 4
  output: |
    10

- name: equal-items
  group: small
  input: |
    5 7
    2 5
    2 5
    2 5
    2 5
    2 5
  output: |
    15

- name: heavy-item-in-between
  group: small
  input: |
    3 6
    2 4
    9 100
    3 5
  output: |
    9

- name: lightest-is-not-best
  group: small
  input: |
    4 6
    1 1
    2 2
    3 3
    6 10
  output: |
    10

- name: first-and-last
  group: small
  input: |
    4 9
    4 10
    5 3
    6 12
    5 11
  output: |
    21

- name: light-item-before-heavy
  group: small
  input: |
    3 6
    1 5
    4 1
    5 7
  output: |
    12

- name: heaviest-item
  group: small
  input: |
    3 20000
    19999 5
    20000 8
    1 2
  output: |
    8

- name: past-32-bits
  group: small
  input: |
    6 5
    1 1000000000
    1 999999997
    1 999999999
    1 999999993
    1 999999998
    1 999999991
  output: |
    4999999987

- name: random-20
  group: small
  generate: n=20, c=100, w=1..30, v=1..100
  hash: 183ffa26774be13b

- name: similar-20
  group: small
  generate: similar 20 20000 3000
  hash: 26d70a8498f6056e

- name: similar-largest
  group: large
  generate: similar 200 20000 400
  hash: 121f1d9f776cd4ca

- name: light-items
  group: large
  generate: n=200, c=20000, w=1..400
  hash: 2995b755b2cbd1a9

- name: small-values
  group: large
  generate: n=200, c=19999, w=1..1000, v=1..1000
  hash: b5ba92dddb85ff06
  seed: 2

- name: random-largest
  group: large
  generate: largest
  hash: 4172bdc9b2921b78

- name: greatest-total
  group: large
  generate: n=200, c=20000, w=100, v=1000000000
  hash: 8079d4ddcb7bb298
