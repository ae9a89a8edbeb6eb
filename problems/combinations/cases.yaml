- name: two-of-four
  sample: true
  group: small
  input: |
    4 2
  output: |
    1 2
    1 3
    1 4
    2 3
    2 4
    3 4

- name: all-of-three
  sample: true
  group: small
  input: |
    3 3
  output: |
    1 2 3

- name: one-of-one
  group: small
  input: |
    1 1
  output: |
    1

- name: one-of-five
  group: small
  input: |
    5 1
  output: |
    1
    2
    3
    4
    5

- name: three-of-five
  group: small
  input: |
    5 3
  output: |
    1 2 3
    1 2 4
    1 2 5
    1 3 4
    1 3 5
    1 4 5
    2 3 4
    2 3 5
    2 4 5
    3 4 5

- name: five-of-six
  group: small
  input: |
    6 5
  output: |
    1 2 3 4 5
    1 2 3 4 6
    1 2 3 5 6
    1 2 4 5 6
    1 3 4 5 6
    2 3 4 5 6

- name: half-of-eight
  group: small
  input: |
    8 4

- name: all-of-eight
  group: small
  input: |
    8 8
  output: |
    1 2 3 4 5 6 7 8

- name: two-digit-numbers
  group: large
  input: |
    10 2
  output: |
    1 2
    1 3
    1 4
    1 5
    1 6
    1 7
    1 8
    1 9
    1 10
    2 3
    2 4
    2 5
    2 6
    2 7
    2 8
    2 9
    2 10
    3 4
    3 5
    3 6
    3 7
    3 8
    3 9
    3 10
    4 5
    4 6
    4 7
    4 8
    4 9
    4 10
    5 6
    5 7
    5 8
    5 9
    5 10
    6 7
    6 8
    6 9
    6 10
    7 8
    7 9
    7 10
    8 9
    8 10
    9 10

- name: one-of-eighteen
  group: large
  input: |
    18 1
  output: |
    1
    2
    3
    4
    5
    6
    7
    8
    9
    10
    11
    12
    13
    14
    15
    16
    17
    18

- name: three-of-eighteen
  group: large
  input: |
    18 3

- name: all-of-eighteen
  group: large
  input: |
    18 18
  output: |
    1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18

- name: all-but-one
  group: large
  input: |
    18 17

- name: eleven-of-fifteen
  group: large
  input: |
    15 11

- name: most-lines
  group: large
  input: |
    18 9
