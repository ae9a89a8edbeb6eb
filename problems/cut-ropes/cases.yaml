- name: thirds
  sample: true
  input: |
    3 4
    8 5 1
  output: |
    2.666666667

- name: whole-rope
  sample: true
  input: |
    2 1
    3 7
  output: |
    7.000000000

- name: smallest
  group: small
  input: |
    1 1
    1
  output: |
    1.000000000

- name: one-rope
  group: small
  input: |
    1 3
    4
  output: |
    1.333333333

- name: shorter-than-one
  group: small
  input: |
    2 7
    1 2
  output: |
    0.400000000

- name: nothing-wasted
  group: small
  input: |
    3 6
    2 4 6
  output: |
    2.000000000

- name: equal-ropes
  group: small
  input: |
    4 5
    9 9 9 9
  output: |
    4.500000000

- name: fewer-pieces-than-ropes
  group: small
  input: |
    5 3
    4 10 2 8 6
  output: |
    6.000000000

- name: longest-gives-all
  group: small
  input: |
    5 9
    100 9 9 9 9
  output: |
    11.111111111

- name: longest-last
  group: small
  input: |
    4 3
    1 1 1 50
  output: |
    16.666666667

- name: seven-digits-matter
  group: small
  input: |
    1 7
    750
  output: |
    107.142857143

- name: longest-rope-whole
  group: small
  input: |
    1 1
    1000000000
  output: |
    1000000000.000000000

- name: long-ropes
  group: small
  input: |
    3 7
    1000000000 999999937 700000001
  output: |
    333333333.333333333

- name: small-short-ropes
  group: small
  generate: n=1000, k=1000, a=1..20
  hash: 6941fd6177e8f321

- name: small-random
  group: small
  generate: n=1000, k=1000
  hash: a7abf19e7d019212

- name: tiny-answer
  group: large
  input: |
    1 1000000000
    1
  output: |
    0.000000001

- name: short-ropes-many-pieces
  group: large
  input: |
    3 999999999
    1 3 4
  output: |
    0.000000008

- name: few-millionths
  group: large
  input: |
    2 1000000000
    3000 4500
  output: |
    0.000007500

- name: most-pieces
  group: large
  input: |
    3 1000000000
    1000000000 999999999 123456789
  output: |
    2.123456786

- name: largest-one-piece
  group: large
  generate: n=10000, k=1
  hash: 5baff5b540922f5d

- name: largest-few-pieces
  group: large
  generate: n=10000, k=15000
  hash: 308778680add11e4

- name: largest-equal
  group: large
  generate: n=10000, k=10001, a=1000000000
  hash: af9f22a2d329d6dd

- name: largest-short-ropes
  group: large
  generate: n=10000, k=1000000000, a=1..100
  hash: 25bc70b3072c8dd7

- name: largest-random
  group: large
  generate: largest
  hash: 7660d0d5721f7441
