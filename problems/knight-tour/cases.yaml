- name: 3x4-corner
  sample: true
  input: |
    3 4 1 1
  output: |
    1 4 7 10
    12 9 2 5
    3 6 11 8

    1 4 7 10
    8 11 2 5
    3 6 9 12

- name: 1x1
  sample: true
  input: |
    1 1 1 1
  output: |
    1

- name: single-row
  input: |
    1 5 1 3
  output: ""

- name: single-column
  input: |
    5 1 4 1
  output: ""

- name: 2x2
  input: |
    2 2 1 1
  output: ""

- name: 3x3-corner
  input: |
    3 3 1 1
  output: ""

- name: 3x3-centre
  input: |
    3 3 2 2
  output: ""

- name: 2x5
  input: |
    2 5 2 1
  output: ""

- name: 3x4-left-edge
  input: |
    3 4 2 1
  output: |
    12 9 6 3
    1 4 11 8
    10 7 2 5

    8 11 6 3
    1 4 9 12
    10 7 2 5

    10 7 2 5
    1 4 11 8
    12 9 6 3

    10 7 2 5
    1 4 9 12
    8 11 6 3

- name: 3x4-top-edge
  input: |
    3 4 1 2
  output: ""

- name: 3x4-top-right
  input: |
    3 4 1 4
  output: |
    10 7 4 1
    5 2 11 8
    12 9 6 3

    10 7 4 1
    5 2 9 12
    8 11 6 3

- name: 4x3-top-edge
  input: |
    4 3 1 2
  output: |
    8 1 10
    11 4 7
    6 9 2
    3 12 5

    12 1 10
    9 4 7
    6 11 2
    3 8 5

    10 1 12
    7 4 9
    2 11 6
    5 8 3

    10 1 8
    7 4 11
    2 9 6
    5 12 3

- name: 4x3-bottom-left
  input: |
    4 3 4 1
  output: |
    10 5 12
    7 2 9
    4 11 6
    1 8 3

    10 5 8
    7 2 11
    4 9 6
    1 12 3

- name: 3x5
  input: |
    3 5 1 1
  output: ""

- name: 4x4
  input: |
    4 4 1 1
  output: ""

- name: 4x5-corner
  input: |
    4 5 1 1

- name: 4x5-bottom-edge
  input: |
    4 5 4 2

- name: 4x5-inner-row
  input: |
    4 5 2 3
  output: ""

- name: 5x4-right-edge
  input: |
    5 4 3 4

- name: 5x5-next-to-corner
  input: |
    5 5 1 2
  output: ""

- name: 5x5-next-to-centre
  input: |
    5 5 3 2
  output: ""

- name: 5x5-centre
  input: |
    5 5 3 3

- name: 5x5-inner-diagonal
  input: |
    5 5 2 4

- name: 5x5-mid-edge
  input: |
    5 5 1 3

- name: 5x5-far-corner
  input: |
    5 5 5 5

- name: 5x5-corner
  input: |
    5 5 1 1
