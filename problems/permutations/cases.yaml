- name: three
  sample: true
  input: |
    3
  output: |
    1 2 3
    1 3 2
    2 1 3
    2 3 1
    3 1 2
    3 2 1

- name: one
  input: |
    1
  output: |
    1

- name: two
  input: |
    2
  output: |
    1 2
    2 1

- name: four
  input: |
    4
  output: |
    1 2 3 4
    1 2 4 3
    1 3 2 4
    1 3 4 2
    1 4 2 3
    1 4 3 2
    2 1 3 4
    2 1 4 3
    2 3 1 4
    2 3 4 1
    2 4 1 3
    2 4 3 1
    3 1 2 4
    3 1 4 2
    3 2 1 4
    3 2 4 1
    3 4 1 2
    3 4 2 1
    4 1 2 3
    4 1 3 2
    4 2 1 3
    4 2 3 1
    4 3 1 2
    4 3 2 1

- name: five
  input: |
    5

- name: six
  input: |
    6

- name: seven
  input: |
    7

- name: eight
  input: |
    8
