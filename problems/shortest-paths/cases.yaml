- name: detour
  sample: true
  input: |
    5 6
    1 2 7
    1 3 2
    3 2 3
    2 4 1
    3 4 8
    5 1 4
  output: |
    0 5 2 6 -1

- name: one-town
  group: small
  input: |
    1 0
  output: |
    0

- name: no-roads
  group: small
  input: |
    3 0
  output: |
    0 -1 -1

- name: one-road
  group: small
  input: |
    2 1
    1 2 1
  output: |
    0 1

- name: wrong-way
  group: small
  input: |
    2 1
    2 1 5
  output: |
    0 -1

- name: loops
  group: small
  input: |
    2 3
    1 1 4
    1 2 6
    2 2 1
  output: |
    0 6

- name: parallel-roads
  group: small
  input: |
    2 3
    1 2 9
    1 2 3
    1 2 5
  output: |
    0 3

- name: back-to-the-start
  group: small
  input: |
    3 3
    1 2 2
    2 3 2
    3 1 1
  output: |
    0 2 4

- name: unreachable-cycle
  group: small
  input: |
    5 4
    1 5 3
    2 3 1
    3 4 1
    4 2 1
  output: |
    0 -1 -1 -1 3

- name: more-roads-but-shorter
  group: small
  input: |
    6 6
    1 2 5
    1 5 1
    5 4 1
    4 3 1
    3 2 1
    2 6 1
  output: |
    0 4 3 2 1 5

- name: equal-routes
  group: small
  input: |
    4 4
    1 2 1
    1 3 2
    2 4 2
    3 4 1
  output: |
    0 1 2 3

- name: past-int
  group: small
  input: |
    6 5
    1 2 1000000000
    2 3 1000000000
    3 4 1000000000
    4 5 1000000000
    5 6 1000000000
  output: |
    0 1000000000 2000000000 3000000000 4000000000 5000000000

- name: small-diamonds
  group: small
  generate: diamonds 300
  hash: 174c0bbe7e693f07

- name: small-dense
  group: small
  generate: n=50, m=2000, roads=1..100
  hash: cadeea777d1e9bb3

- name: small-random
  group: small
  generate: n=1000, m=2000
  hash: a30b79dde5fe5b99

- name: medium-random
  group: large
  generate: n=10000, m=40000
  hash: 8c162dcae3a264da

- name: largest-poor-shortcuts
  group: large
  generate: poorShortcuts 100000
  hash: cc32013f9160b5a7

- name: largest-busy-hub
  group: large
  generate: busyHub 100000 200000
  hash: 49e34a732f4c84df

- name: longest-line
  group: large
  generate: line 100000
  hash: 3fad74e833ca9a95
