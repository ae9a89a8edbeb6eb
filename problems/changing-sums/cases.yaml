- name: replace-and-sum
  sample: true
  group: small
  input: |
    5 5
    3 1 4 1 5
    2 2 4
    1 3 -2
    2 2 4
    1 3 6
    2 1 5
  output: |
    6
    0
    16

- name: one-number
  group: small
  input: |
    1 1
    7
    2 1 1
  output: |
    7

- name: one-number-replaced
  group: small
  input: |
    1 2
    7
    1 1 -4
    2 1 1
  output: |
    -4

- name: no-sums
  group: small
  input: |
    2 1
    1 2
    1 2 5
  output: ""

- name: every-range
  group: small
  input: |
    4 10
    1 20 300 4000
    2 1 1
    2 1 2
    2 1 3
    2 1 4
    2 2 2
    2 2 3
    2 2 4
    2 3 3
    2 3 4
    2 4 4
  output: |
    1
    21
    321
    4321
    20
    320
    4320
    300
    4300
    4000

- name: first-position
  group: small
  input: |
    8 4
    1 2 3 4 5 6 7 8
    1 1 100
    2 1 8
    2 1 1
    2 2 8
  output: |
    135
    100
    35

- name: last-position
  group: small
  input: |
    7 4
    1 2 3 4 5 6 7
    1 7 100
    2 1 7
    2 7 7
    2 1 6
  output: |
    121
    100
    21

- name: same-position-again
  group: small
  input: |
    3 7
    5 5 5
    1 2 8
    1 2 1
    2 1 3
    1 2 1
    2 2 2
    1 2 0
    2 1 2
  output: |
    11
    1
    5

- name: from-zeros
  group: small
  input: |
    5 5
    0 0 0 0 0
    2 1 5
    1 4 3
    1 2 -3
    2 1 5
    2 3 5
  output: |
    0
    0
    3

- name: past-32-bits
  group: small
  input: |
    5 2
    1000000000 1000000000 1000000000 1000000000 1000000000
    2 1 5
    2 2 4
  output: |
    5000000000
    3000000000

- name: widest-change
  group: small
  input: |
    5 5
    -1000000000 -1000000000 -1000000000 -1000000000 -1000000000
    2 1 5
    1 3 1000000000
    2 3 3
    1 3 -1000000000
    2 1 4
  output: |
    -5000000000
    1000000000
    -4000000000

- name: many-operations
  group: small
  generate: n=9, q=1000
  hash: 45f1ef3d14f1b146

- name: power-of-two
  group: small
  generate: n=512, q=1000
  hash: 1be32ec4253057d3
  seed: 2

- name: random-1000
  group: small
  generate: n=1000, q=1000
  hash: 3fc0eab2dbc36842
  seed: 3

- name: greatest-sum
  group: large
  generate: greatest 200000
  hash: 1a7a1ae280e25240

- name: wide-sums
  group: large
  generate: wide 200000 200000 5
  hash: aefcaf4d713e5526

- name: early-changes
  group: large
  generate: wide 200000 200000 85
  hash: 9cc297b29cc620fb

- name: random-largest
  group: large
  generate: n=200000, q=200000, a=-99..99
  hash: 491fbcf2768d152f
