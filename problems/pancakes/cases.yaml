- name: three-flips
  sample: true
  group: small
  input: |
    4
    3 4 1 2
  output: |
    3

- name: already-in-order
  sample: true
  group: small
  input: |
    3
    1 2 3
  output: |
    0

- name: one-pancake
  group: small
  input: |
    1
    1
  output: |
    0

- name: two-pancakes
  group: small
  input: |
    2
    2 1
  output: |
    1

- name: hardest-of-three
  group: small
  input: |
    3
    1 3 2
  output: |
    3

- name: upside-down
  group: small
  input: |
    5
    5 4 3 2 1
  output: |
    1

- name: largest-already-placed
  group: small
  input: |
    6
    2 4 1 3 5 6
  output: |
    4

- name: hardest-of-six
  group: small
  input: |
    6
    5 3 6 1 4 2
  output: |
    7

- name: hardest-of-seven
  group: small
  input: |
    7
    1 4 7 3 6 2 5
  output: |
    8

- name: eight-mixed
  group: small
  input: |
    8
    5 8 7 6 2 4 1 3
  output: |
    6

- name: hardest-of-eight
  group: small
  input: |
    8
    1 6 2 8 4 7 5 3
  output: |
    9

- name: hardest-of-eleven
  group: large
  input: |
    11
    1 11 3 6 9 4 7 10 5 8 2
  output: |
    13

- name: hardest-of-nine
  group: large
  input: |
    9
    3 6 8 4 1 9 5 2 7
  output: |
    10

- name: hardest-of-ten
  group: large
  input: |
    10
    5 8 4 7 1 10 2 9 6 3
  output: |
    11

- name: eleven-in-order
  group: large
  input: |
    11
    1 2 3 4 5 6 7 8 9 10 11
  output: |
    0

- name: eleven-upside-down
  group: large
  input: |
    11
    11 10 9 8 7 6 5 4 3 2 1
  output: |
    1

- name: bottom-two-swapped
  group: large
  input: |
    11
    1 2 3 4 5 6 7 8 9 11 10
  output: |
    3

- name: swapped-pairs
  group: large
  input: |
    11
    2 1 4 3 6 5 8 7 10 9 11
  output: |
    9

- name: eleven-in-nine-flips
  group: large
  input: |
    11
    2 4 10 9 8 6 5 11 7 1 3
  output: |
    9

- name: eleven-in-ten-flips
  group: large
  input: |
    11
    9 11 4 2 5 1 10 8 7 6 3
  output: |
    10

- name: eleven-in-eleven-flips
  group: large
  input: |
    11
    8 3 7 11 5 1 4 6 9 2 10
  output: |
    11

- name: eleven-in-twelve-flips
  group: large
  input: |
    11
    1 8 4 10 7 2 9 6 3 11 5
  output: |
    12
