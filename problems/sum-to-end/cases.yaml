- name: three-pairs
  sample: true
  input: |
    1 2
    10 -4
    7 7
  output: |
    3
    6
    14

- name: zeros-in-the-middle
  sample: true
  input: |
    5 1
    0 0
    -2 -3
  output: |
    6
    0
    -5

- name: one-pair
  input: |
    8 9
  output: |
    17

- name: only-zeros
  input: |
    0 0
  output: |
    0

- name: zeros-first
  input: |
    0 0
    4 5
  output: |
    0
    9

- name: zeros-last
  input: |
    4 5
    0 0
  output: |
    9
    0

- name: one-zero-in-a-pair
  input: |
    0 3
    6 0
    1 1
  output: |
    3
    6
    2

- name: minus-ones
  input: |
    -1 2
    -1 -1
    2 -1
    3 3
  output: |
    1
    -2
    1
    6

- name: opposites
  input: |
    5 -5
    -12 12
    1 2
  output: |
    0
    0
    3

- name: repeated-pair
  input: |
    2 3
    2 3
    2 3
    2 3
  output: |
    5
    5
    5
    5

- name: extremes
  input: |
    1000000000 1000000000
    -1000000000 -1000000000
    1000000000 -1000000000
    1000000000 999999999
  output: |
    2000000000
    -2000000000
    0
    1999999999

- name: hundred-pairs
  generate: pairs 100 1000
  hash: f3ffc25350aac719

- name: most-pairs-tiny-values
  generate: pairs 10000 2
  hash: 61d06599dc219b29

- name: most-pairs
  generate: pairs 10000 1000000000
  hash: 75a97850a82076b4
