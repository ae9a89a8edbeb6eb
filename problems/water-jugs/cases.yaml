- name: three-and-five
  sample: true
  group: small
  input: |
    3 5 4
  output: |
    6

- name: only-even-amounts
  sample: true
  group: small
  input: |
    2 6 3
  output: |
    -1

- name: nothing-wanted
  group: small
  input: |
    4 7 0
  output: |
    0

- name: smallest
  group: small
  input: |
    1 1 1
  output: |
    1

- name: fill-the-first
  group: small
  input: |
    4 9 4
  output: |
    1

- name: fill-the-second
  group: small
  input: |
    4 9 9
  output: |
    1

- name: equal-jugs
  group: small
  input: |
    6 6 3
  output: |
    -1

- name: more-than-either
  group: small
  input: |
    3 5 8
  output: |
    -1

- name: one-too-many
  group: small
  input: |
    5 3 6
  output: |
    -1

- name: start-with-the-smaller
  group: small
  input: |
    3 5 1
  output: |
    4

- name: larger-jug-first
  group: small
  input: |
    5 3 4
  output: |
    6

- name: larger-first-start-with-smaller
  group: small
  input: |
    5 3 1
  output: |
    4

- name: one-pour
  group: small
  input: |
    7 3 4
  output: |
    2

- name: common-factor
  group: small
  input: |
    12 42 30
  output: |
    2

- name: cup-and-barrel
  group: small
  input: |
    1 1000 500
  output: |
    1000

- name: near-twins-1000
  group: small
  input: |
    1000 999 500
  output: |
    1996

- name: impossible-1000
  group: small
  input: |
    998 1000 501
  output: |
    -1

- name: primes-997
  group: small
  input: |
    991 997 313
  output: |
    452

- name: huge-target
  group: small
  input: |
    7 11 100000
  output: |
    -1

- name: largest-equal
  group: large
  input: |
    100000 100000 100000
  output: |
    1

- name: largest-nothing-wanted
  group: large
  input: |
    100000 99999 0
  output: |
    0

- name: cup-and-tank
  group: large
  input: |
    100000 1 50001
  output: |
    99998

- name: largest-common-factor
  group: large
  input: |
    75000 100000 50000
  output: |
    4

- name: largest-primes
  group: large
  input: |
    99991 65537 31415
  output: |
    94380

- name: near-twins-100000
  group: large
  input: |
    99999 100000 50000
  output: |
    199996

- name: impossible-100000
  group: large
  input: |
    100000 99998 77777
  output: |
    -1

- name: just-too-much
  group: large
  input: |
    99999 99998 100000
  output: |
    -1
