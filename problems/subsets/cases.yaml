- name: three
  sample: true
  input: |
    3
  output: |
    0
    1 1
    1 2
    1 3
    2 1 2
    2 1 3
    2 2 3
    3 1 2 3

- name: one
  input: |
    1
  output: |
    0
    1 1

- name: two
  input: |
    2
  output: |
    0
    1 1
    1 2
    2 1 2

- name: four
  input: |
    4
  output: |
    0
    1 1
    1 2
    1 3
    1 4
    2 1 2
    2 1 3
    2 1 4
    2 2 3
    2 2 4
    2 3 4
    3 1 2 3
    3 1 2 4
    3 1 3 4
    3 2 3 4
    4 1 2 3 4

- name: five
  input: |
    5
  output: |
    0
    1 1
    1 2
    1 3
    1 4
    1 5
    2 1 2
    2 1 3
    2 1 4
    2 1 5
    2 2 3
    2 2 4
    2 2 5
    2 3 4
    2 3 5
    2 4 5
    3 1 2 3
    3 1 2 4
    3 1 2 5
    3 1 3 4
    3 1 3 5
    3 1 4 5
    3 2 3 4
    3 2 3 5
    3 2 4 5
    3 3 4 5
    4 1 2 3 4
    4 1 2 3 5
    4 1 2 4 5
    4 1 3 4 5
    4 2 3 4 5
    5 1 2 3 4 5

- name: six
  input: |
    6

- name: seven
  input: |
    7

- name: eight
  input: |
    8

- name: nine
  input: |
    9

- name: ten
  input: |
    10

- name: eleven
  input: |
    11

- name: twelve
  input: |
    12

- name: thirteen
  input: |
    13

- name: fourteen
  input: |
    14

- name: fifteen
  input: |
    15
