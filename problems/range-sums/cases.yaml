- name: five-days
  sample: true
  input: |
    5 3
    3 -1 4 -6 2
    1 3
    4 4
    1 5
  output: |
    6
    -6
    2

- name: one-day
  group: small
  input: |
    1 1
    7
    1 1
  output: |
    7

- name: more-questions-than-days
  group: small
  input: |
    1 3
    -5
    1 1
    1 1
    1 1
  output: |
    -5
    -5
    -5

- name: zeros
  group: small
  input: |
    3 2
    0 0 0
    1 3
    2 2
  output: |
    0
    0

- name: every-range
  group: small
  input: |
    3 6
    1 10 100
    1 1
    1 2
    1 3
    2 2
    2 3
    3 3
  output: |
    1
    11
    111
    10
    110
    100

- name: cancelling
  group: small
  input: |
    4 3
    5 -5 5 -5
    1 4
    2 3
    2 4
  output: |
    0
    0
    -5

- name: all-losses
  group: small
  input: |
    4 3
    -1 -2 -3 -4
    4 4
    2 4
    1 2
  output: |
    -4
    -9
    -3

- name: past-int
  group: small
  input: |
    5 3
    1000000000 1000000000 1000000000 1000000000 1000000000
    1 3
    1 5
    4 5
  output: |
    3000000000
    5000000000
    2000000000

- name: below-int
  group: small
  input: |
    5 2
    -1000000000 -1000000000 -1000000000 -1000000000 -1000000000
    2 4
    1 5
  output: |
    -3000000000
    -5000000000

- name: small-values
  group: small
  generate: n=100, q=200, a=-9..9
  hash: 4c2aa753735a916b

- name: small-random
  group: small
  generate: n=1000, q=1000
  hash: f462312b675e8d79

- name: many-days-few-questions
  group: large
  generate: n=20000, q=10
  hash: 5ae28804a1289c91

- name: largest-long-ranges
  group: large
  generate: longRanges 200000 200000 999000000 1000000000
  hash: 8374e0d7e6b9ac82

- name: largest-random
  group: large
  generate: largest
  hash: d450296b66176ce6
