- name: not-from-the-top
  sample: true
  group: small
  input: |
    3 4
    9 1 7 8
    2 3 6 6
    1 4 5 0
  output: |
    8

- name: flat
  sample: true
  group: small
  input: |
    2 2
    5 5
    5 5
  output: |
    1

- name: single-cell
  group: small
  input: |
    1 1
    0
  output: |
    1

- name: single-row
  group: small
  input: |
    1 6
    1 2 3 4 3 9
  output: |
    4

- name: single-column
  group: small
  input: |
    6 1
    9
    3
    4
    3
    2
    1
  output: |
    4

- name: extreme-heights
  group: small
  input: |
    1 3
    1000000 999999 0
  output: |
    3

- name: level-step-in-a-row
  group: small
  input: |
    1 5
    4 3 3 2 1
  output: |
    3

- name: level-step-in-a-column
  group: small
  input: |
    5 1
    1
    2
    3
    3
    4
  output: |
    3

- name: no-diagonal-moves
  group: small
  input: |
    3 3
    3 0 0
    0 2 0
    0 0 1
  output: |
    2

- name: no-wrap-around
  group: small
  input: |
    3 3
    3 0 4
    0 0 0
    2 0 1
  output: |
    2

- name: row-ends-do-not-join
  group: small
  input: |
    2 3
    0 0 2
    1 0 0
  output: |
    2

- name: gentlest-step-is-a-trap
  group: small
  input: |
    1 5
    8 9 5 4 3
  output: |
    4

- name: spiral
  group: small
  input: |
    4 5
    20 19 18 17 16
    7 6 5 4 15
    8 1 2 3 14
    9 10 11 12 13
  output: |
    20

- name: spiral-outwards
  group: small
  input: |
    5 4
    1 2 3 4
    14 15 16 5
    13 20 17 6
    12 19 18 7
    11 10 9 8
  output: |
    20

- name: small-random
  group: small
  generate: n=6, m=6, height=0..9
  hash: fb92c3bc8f3579b0

- name: small-snake
  group: small
  generate: snake 6 6
  hash: ddb602b0a3fb30c6
  output: |
    36

- name: even-slope
  group: large
  generate: slope 100 100 0
  hash: 90f63f9e1ccc2b9e
  output: |
    199

- name: longest-row
  group: large
  generate: snake 1 100
  hash: 4c57e4c7a01ebc54
  output: |
    100

- name: longest-column
  group: large
  generate: snake 100 1
  hash: 77e098ce44d3d290
  output: |
    100

- name: full-rows-rising
  group: large
  generate: ramp 3 100 1
  hash: fe881685a669a74a
  output: |
    102

- name: full-rows-falling
  group: large
  generate: ramp 3 100 -1
  hash: d810daa4aa636e55
  output: |
    102

- name: wide
  group: large
  generate: peak 17 100 250
  hash: f4ebdc1e6d2fa0f8

- name: tall
  group: large
  generate: slope 100 23 250
  hash: f659a6b273300722

- name: random
  group: large
  generate: largest
  hash: 20b8c805263b1d8f

- name: few-heights
  group: large
  generate: height=0..3
  hash: 127154ba4ca2ec93

- name: rough-peak
  group: large
  generate: peak 100 100 180
  hash: 719c44592e049f2a

- name: snake
  group: large
  generate: snake 100 100
  hash: b4af572ee9a8cf61
  output: |
    10000
