- name: small
  sample: true
  input: |
    3 4
  output: |
    7

- name: negative-sum
  sample: true
  input: |
    -10 6
  output: |
    -4

- name: zeros
  input: |
    0 0
  output: |
    0

- name: first-is-zero
  input: |
    0 5
  output: |
    5

- name: second-is-zero
  input: |
    8 0
  output: |
    8

- name: both-negative
  input: |
    -7 -15
  output: |
    -22

- name: second-is-negative
  input: |
    20 -3
  output: |
    17

- name: opposites
  input: |
    42 -42
  output: |
    0

- name: carry
  input: |
    999 1
  output: |
    1000

- name: past-16-bits
  input: |
    40000 50000
  output: |
    90000

- name: nine-digits
  input: |
    123456789 864197532
  output: |
    987654321

- name: extremes-nearly-cancel
  input: |
    -1000000000 999999999
  output: |
    -1

- name: largest-odd
  input: |
    1000000000 999999999
  output: |
    1999999999

- name: largest
  input: |
    1000000000 1000000000
  output: |
    2000000000

- name: smallest
  input: |
    -1000000000 -1000000000
  output: |
    -2000000000
