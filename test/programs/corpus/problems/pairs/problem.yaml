input: |
  n: 1..200000, k: 0..4e9
  a: array n of 0..2e9
