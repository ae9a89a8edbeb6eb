- name: small
  sample: true
  input: |
    4
    5 -2 10 7
  output: |
    20

- name: past-32-bits
  sample: true
  input: |
    3
    2000000000 2000000000 2000000000
  output: |
    6000000000

- name: one-entry
  input: |
    1
    9
  output: |
    9

- name: only-zero
  input: |
    1
    0
  output: |
    0

- name: zero-in-the-middle
  input: |
    3
    4 0 6
  output: |
    10

- name: all-negative
  input: |
    3
    -3 -8 -1
  output: |
    -12

- name: just-above-int
  input: |
    2
    2147483647 1
  output: |
    2147483648

- name: just-below-int
  input: |
    2
    -2147483648 -1
  output: |
    -2147483649

- name: one-largest-entry
  input: |
    1
    10000000000000
  output: |
    10000000000000

- name: large-entries-cancel
  input: |
    3
    10000000000000 7 -10000000000000
  output: |
    7

- name: mixed-large-entries
  input: |
    5
    9876543210123 -1234567890987 5555555555555 -10000000000000 31
  output: |
    4197530874722

- name: many-small-entries
  generate: n=1000, a=-100..100
  hash: 8ca759725bde8c13

- name: just-past-53-bits
  generate: n=1000, a=9999999999000..10000000000000
  hash: 02e8e65e8b78c735

- name: random
  generate: largest
  hash: 05ff8c284956cb50

- name: near-smallest-total
  generate: n=100000, a=-10000000000000..-9999999999000
  hash: 14a1be5f8a4a5a9e

- name: largest-total
  generate: n=100000, a=10000000000000..10000000000000
  hash: c4f00ea01ef03562
  output: |
    1000000000000000000
