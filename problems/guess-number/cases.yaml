- name: seven-of-ten
  sample: true
  input: |
    10 7

- name: only-one
  group: small
  input: |
    1 1

- name: first-of-two
  group: small
  input: |
    2 1

- name: second-of-two
  group: small
  input: |
    2 2

- name: middle-of-three
  group: small
  input: |
    3 2

- name: small-power-of-two
  group: small
  input: |
    16 16

- name: small-first
  group: small
  input: |
    31 1

- name: small-last
  group: small
  input: |
    31 31

- name: one-past-counting
  group: large
  input: |
    32 32

- name: thousand
  group: large
  input: |
    1000 619

- name: million
  group: large
  input: |
    1000000 333333

- name: power-of-two
  group: large
  input: |
    1073741824 1073741824

- name: largest-first
  group: large
  input: |
    2000000000 1

- name: largest-middle
  group: large
  input: |
    2000000000 1000000000

- name: largest-next-to-last
  group: large
  input: |
    2000000000 1999999999

- name: largest-last
  group: large
  input: |
    2000000000 2000000000

- name: every-guess-needed-low
  group: large
  input: |
    2000000000 271828183

- name: every-guess-needed-middle
  group: large
  input: |
    2000000000 1000000137

- name: every-guess-needed-high
  group: large
  input: |
    2000000000 1732050821
