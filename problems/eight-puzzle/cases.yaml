- name: three-slides
  sample: true
  input: |
    1 2 3
    0 4 6
    7 5 8
  output: |
    3

- name: two-tiles-swapped
  sample: true
  input: |
    1 2 3
    4 5 6
    8 7 0
  output: |
    -1

- name: already-solved
  input: |
    1 2 3
    4 5 6
    7 8 0
  output: |
    0

- name: one-slide-left
  input: |
    1 2 3
    4 5 6
    7 0 8
  output: |
    1

- name: one-slide-up
  input: |
    1 2 3
    4 5 0
    7 8 6
  output: |
    1

- name: two-slides
  input: |
    1 2 3
    4 5 6
    0 7 8
  output: |
    2

- name: gap-at-end-of-row
  input: |
    1 2 0
    3 4 5
    6 7 8
  output: |
    22

- name: gap-at-start-of-row
  input: |
    1 2 3
    0 4 5
    6 7 8
  output: |
    15

- name: gap-top-left
  input: |
    0 6 2
    1 4 3
    7 5 8
  output: |
    8

- name: gap-top-middle
  input: |
    8 0 5
    1 4 2
    7 6 3
  output: |
    13

- name: gap-in-centre
  input: |
    8 7 5
    3 0 2
    1 4 6
  output: |
    18

- name: gap-first-in-order
  input: |
    0 1 2
    3 4 5
    6 7 8
  output: |
    22

- name: gap-home-but-far
  input: |
    8 7 6
    5 4 2
    1 3 0
  output: |
    26

- name: reversed
  input: |
    8 7 6
    5 4 3
    2 1 0
  output: |
    30

- name: impossible-gap-in-centre
  input: |
    1 2 3
    8 0 4
    7 6 5
  output: |
    -1

- name: impossible-gap-on-edge
  input: |
    2 0 3
    1 4 5
    6 8 7
  output: |
    -1

- name: hardest-one
  input: |
    8 6 7
    2 5 4
    3 0 1
  output: |
    31

- name: hardest-two
  input: |
    6 4 7
    8 5 0
    3 2 1
  output: |
    31
