- name: exact-fit
  sample: true
  input: |
    6 8
    5 4 1 3 4 2
  output: |
    3

- name: nothing-fits
  sample: true
  input: |
    2 3
    4 9
  output: |
    0

- name: one-song-fits
  group: small
  input: |
    1 1
    1
  output: |
    1

- name: one-song-too-long
  group: small
  input: |
    1 1
    2
  output: |
    0

- name: everything-fits
  group: small
  input: |
    4 100
    1 2 3 4
  output: |
    4

- name: one-second-short
  group: small
  input: |
    4 9
    1 2 3 4
  output: |
    3

- name: best-at-start
  group: small
  input: |
    6 5
    1 1 2 9 3 3
  output: |
    3

- name: best-at-end
  group: small
  input: |
    6 5
    3 3 9 2 1 1
  output: |
    3

- name: only-the-first-fits
  group: small
  input: |
    3 5
    4 8 9
  output: |
    1

- name: overlapping-windows
  group: small
  input: |
    7 10
    7 1 1 2 2 3 8
  output: |
    5

- name: long-song-between
  group: small
  input: |
    7 6
    1 1 50 1 1 1 50
  output: |
    3

- name: no-wrap-around
  group: small
  input: |
    5 5
    1 1 9 1 1
  output: |
    2

- name: drop-several
  group: small
  input: |
    8 7
    1 1 1 1 6 5 1 1
  output: |
    4

- name: total-past-int
  group: small
  input: |
    5 2100000000
    1000000000 1000000000 1000000000 1000000000 1000000000
  output: |
    2

- name: limit-past-int
  group: small
  input: |
    7 5500000000
    1000000000 1000000000 1000000000 1000000000 1000000000 1000000000 1000000000
  output: |
    5

- name: greatest-limit
  group: small
  input: |
    3 1000000000000000
    1000000000 1 1000000000
  output: |
    3

- name: small-short-songs
  group: small
  generate: n=1000, s=200, a=1..20
  hash: ee7c843e471ab6a4

- name: small-random
  group: small
  generate: n=1000, s=50000000000
  hash: 544ef22bdd6cd408

- name: largest-long-window
  group: large
  generate: n=300000, s=1200000, a=1..9
  hash: ea49c0746a39cbbb

- name: largest-half-window
  group: large
  generate: n=300000, s=75000000000000
  hash: a4cfaa9f371a8d0f

- name: largest-short-window
  group: large
  generate: n=300000, s=1000, a=1..99
  hash: 054cd0c1dc303f57

- name: largest-everything-fits
  group: large
  generate: n=300000, s=1000000000000000, a=1000000000
  hash: af6d65c6cf0b996a
