- name: mixed
  sample: true
  input: |
    5 7
    3 1 5 4 2
  output: |
    8
    15

- name: one-number
  sample: true
  input: |
    1 10
    4
  output: |
    0
    4

- name: no-pairs
  input: |
    4 3
    5 2 9 4
  output: |
    0
    20

- name: every-pair
  input: |
    6 100
    7 30 1 12 50 8
  output: |
    15
    108

- name: zeros
  input: |
    4 0
    0 0 1 0
  output: |
    3
    1

- name: equal-values
  input: |
    5 10
    5 5 5 5 5
  output: |
    10
    25

- name: two-numbers
  input: |
    2 9
    6 3
  output: |
    1
    9

- name: near-a-billion
  input: |
    4 2000000000
    1000000001 999999999 1000000000 999999998
  output: |
    5
    3999999998

- name: large-sums
  input: |
    6 3000000000
    2000000000 1500000000 7 1500000000 1900000000 1000000000
  output: |
    10
    7900000007

- name: largest-values
  input: |
    3 4000000000
    2000000000 2000000000 2000000000
  output: |
    3
    6000000000

- name: large
  generate: n=200000, k=2e9
  hash: 2930f2e91f61f1cd

- name: large-equal
  generate: n=200000, k=4e9, a=2e9
  hash: ec66a651a027b662
