- name: fifteen
  sample: true
  group: small
  input: |
    15
  output: |
    6
    1 2 3 6 12 15

- name: one
  sample: true
  group: small
  input: |
    1
  output: |
    1
    1

- name: two
  group: small
  input: |
    2
  output: |
    2
    1 2

- name: three
  group: small
  input: |
    3
  output: |
    3
    1 2 3

- name: seven
  group: small
  input: |
    7

- name: twenty-three
  group: small
  input: |
    23

- name: small-power-of-two
  group: small
  input: |
    32

- name: just-over-a-power
  group: small
  input: |
    33

- name: first-of-nine-numbers
  group: small
  input: |
    47

- name: largest-small
  group: small
  input: |
    50

- name: first-of-fourteen-numbers
  group: large
  input: |
    607

- name: one-chain-is-not-enough
  group: large
  input: |
    77

- name: first-of-eleven-numbers
  group: large
  input: |
    127

- name: first-of-twelve-numbers
  group: large
  input: |
    191

- name: first-of-thirteen-numbers
  group: large
  input: |
    379

- name: as-short-as-its-half
  group: large
  input: |
    382

- name: all-ones-in-binary
  group: large
  input: |
    511

- name: large-power-of-two
  group: large
  input: |
    512

- name: long-search
  group: large
  input: |
    635

- name: one-below-three-times-a-power
  group: large
  input: |
    767

- name: many-ones-in-binary
  group: large
  input: |
    991

- name: largest-prime
  group: large
  input: |
    997

- name: largest
  group: large
  input: |
    1000
