- name: friend-of-a-friend
  sample: true
  input: |
    5 6
    1 1 2
    2 1 3
    1 2 3
    2 1 3
    1 3 1
    2 4 5
  output: |
    No
    Yes
    No
    3 3

- name: one-student
  group: small
  input: |
    1 1
    2 1 1
  output: |
    Yes
    1 1

- name: own-friend
  group: small
  input: |
    2 3
    1 1 1
    2 1 1
    2 1 2
  output: |
    Yes
    No
    2 1

- name: no-friendships
  group: small
  input: |
    3 2
    2 1 3
    2 2 2
  output: |
    No
    Yes
    3 1

- name: no-questions
  group: small
  input: |
    4 2
    1 1 2
    1 4 3
  output: |
    2 2

- name: both-ways
  group: small
  input: |
    2 4
    2 2 1
    1 1 2
    2 2 1
    2 1 2
  output: |
    No
    Yes
    Yes
    1 2

- name: repeated-friendship
  group: small
  input: |
    3 4
    1 1 2
    1 2 1
    1 1 2
    2 2 3
  output: |
    No
    2 2

- name: one-popular-student
  group: small
  input: |
    4 5
    1 1 2
    1 1 3
    1 1 4
    2 2 3
    2 4 2
  output: |
    Yes
    Yes
    1 4

- name: two-circles-merge
  group: small
  input: |
    6 8
    1 1 2
    1 2 3
    1 4 5
    1 5 6
    2 1 4
    1 2 5
    2 1 4
    2 3 6
  output: |
    No
    Yes
    Yes
    1 6

- name: pairs-of-pairs
  group: small
  input: |
    8 9
    1 1 2
    1 3 4
    1 5 6
    1 7 8
    1 2 4
    1 6 8
    1 4 8
    2 1 8
    2 3 5
  output: |
    Yes
    Yes
    1 8

- name: largest-is-not-last
  group: small
  input: |
    7 5
    1 5 6
    1 7 6
    1 1 2
    2 7 5
    2 2 7
  output: |
    Yes
    No
    4 3

- name: small-dense
  group: small
  generate: n=30, q=200
  hash: db97d1a8b7836186

- name: small-random
  group: small
  generate: n=600, q=1000
  hash: 745d2e21bda42990

- name: small-chain
  group: small
  generate: chain 500 1
  hash: e9610879389fe562

- name: many-loners
  group: large
  generate: n=100000, q=1001
  hash: 8d126217f6d322b2

- name: largest-chain
  group: large
  generate: chain 100000 0
  hash: 992f2259149321c3

- name: largest-chain-mirrored
  group: large
  generate: chain 100000 1
  hash: 257a3a75245580d1

- name: largest-countdown
  group: large
  generate: countdown 100000
  hash: 0bcc359b5f1e31e7

- name: largest-random
  group: large
  generate: largest
  hash: 0f82251548593fb1
