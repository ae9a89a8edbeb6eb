# Every possible input. The counts are sequence A000170 of the OEIS.
# Size 14 comes before 13 and 12, so that a slow search first fails where it is clearly too slow.
- name: size-4
  sample: true
  group: small
  input: |
    4
  output: |
    2

- name: size-3
  sample: true
  group: small
  input: |
    3
  output: |
    0

- name: size-1
  group: small
  input: |
    1
  output: |
    1

- name: size-2
  group: small
  input: |
    2
  output: |
    0

- name: size-5
  group: small
  input: |
    5
  output: |
    10

- name: size-6
  group: small
  input: |
    6
  output: |
    4

- name: size-7
  group: small
  input: |
    7
  output: |
    40

- name: size-8
  group: small
  input: |
    8
  output: |
    92

- name: size-9
  group: small
  input: |
    9
  output: |
    352

- name: size-10
  group: small
  input: |
    10
  output: |
    724

- name: size-11
  group: large
  input: |
    11
  output: |
    2680

- name: size-14
  group: large
  input: |
    14
  output: |
    365596

- name: size-13
  group: large
  input: |
    13
  output: |
    73712

- name: size-12
  group: large
  input: |
    12
  output: |
    14200
