- name: five-meetings
  sample: true
  input: |
    5
    3 5
    0 7
    1 3
    6 9
    4 8
  output: |
    3

- name: one-meeting
  group: tiny
  input: |
    1
    0 1
  output: |
    1

- name: touching
  group: tiny
  input: |
    2
    2 4
    0 2
  output: |
    2

- name: overlap-by-one
  group: tiny
  input: |
    2
    1 4
    3 6
  output: |
    1

- name: identical
  group: tiny
  input: |
    3
    2 5
    2 5
    2 5
  output: |
    1

- name: all-at-time-zero
  group: tiny
  input: |
    6
    0 1
    0 1
    0 1
    0 1
    0 1
    0 1
  output: |
    1

- name: apart-in-reverse
  group: tiny
  input: |
    4
    10 11
    7 8
    4 5
    1 2
  output: |
    4

- name: nested
  group: tiny
  input: |
    4
    1 10
    2 9
    3 8
    4 7
  output: |
    1

- name: long-one-first
  group: tiny
  input: |
    4
    0 20
    1 3
    5 7
    9 11
  output: |
    3

- name: short-one-between
  group: tiny
  input: |
    3
    1 10
    9 12
    11 20
  output: |
    2

- name: same-start
  group: tiny
  input: |
    4
    1 9
    1 2
    1 5
    3 4
  output: |
    2

- name: same-end
  group: tiny
  input: |
    4
    1 6
    5 6
    3 6
    2 4
  output: |
    2

- name: fewest-clashes-misleads
  group: tiny
  input: |
    11
    0 4
    4 8
    8 12
    12 16
    7 9
    3 5
    3 5
    3 5
    11 13
    11 13
    11 13
  output: |
    4

- name: extreme-times
  group: tiny
  input: |
    3
    0 1000000000
    999999999 1000000000
    0 999999999
  output: |
    2

- name: tiny-random
  group: tiny
  generate: short 15 40 9
  hash: 9deb3b12ad9d53c2

- name: small-many-ties
  group: small
  generate: short 1000 100 8
  hash: f7f1b086c97e3183

- name: small-random
  group: small
  generate: short 1000 1000000000 20000000
  hash: 1bd84fa4b679adae

- name: largest-random
  group: large
  generate: short 200000 1000000000 100000
  hash: 8e044b0dfc54483a

- name: largest-back-to-back
  group: large
  generate: backToBack 200000
  hash: 57b3a1ff6aa1b0f3

- name: largest-many-ties
  group: large
  generate: short 200000 99 5
  hash: 02531da73b7a82bf
