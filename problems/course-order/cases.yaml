- name: two-routes
  sample: true
  group: small
  input: |
    5 4
    3 1
    3 4
    1 2
    4 2
  output: |
    3 1 4 2 5

- name: cycle
  sample: true
  group: small
  input: |
    4 4
    1 2
    2 3
    3 4
    4 2
  output: |
    -1

- name: one-course
  group: small
  input: |
    1 0
  output: |
    1

- name: no-rules
  group: small
  input: |
    4 0
  output: |
    1 2 3 4

- name: one-rule
  group: small
  input: |
    2 1
    1 2
  output: |
    1 2

- name: higher-number-first
  group: small
  input: |
    2 1
    2 1
  output: |
    2 1

- name: two-course-cycle
  group: small
  input: |
    2 2
    1 2
    2 1
  output: |
    -1

- name: shortcut-is-no-cycle
  group: small
  input: |
    3 3
    1 2
    2 3
    1 3
  output: |
    1 2 3

- name: ring
  group: small
  input: |
    3 3
    1 2
    2 3
    3 1
  output: |
    -1

- name: separate-chains
  group: small
  input: |
    6 4
    6 2
    2 4
    5 1
    1 3
  output: |
    5 1 3 6 2 4

- name: separate-cycle
  group: small
  input: |
    6 5
    1 2
    2 3
    4 5
    5 6
    6 4
  output: |
    -1

- name: cycle-leads-out
  group: small
  input: |
    4 4
    3 4
    4 3
    4 1
    1 2
  output: |
    -1

- name: long-and-short-route
  group: small
  input: |
    6 6
    6 1
    6 5
    5 4
    4 3
    3 1
    1 2
  output: |
    6 5 4 3 1 2

- name: every-pair
  group: small
  input: |
    5 10
    4 2
    4 5
    4 1
    4 3
    2 5
    2 1
    2 3
    5 1
    5 3
    1 3
  output: |
    4 2 5 1 3

- name: dense-60
  group: small
  generate: acyclic 60 1500 60
  hash: 4298ed06e657a925

- name: funnel-1000
  group: small
  generate: funnel 1000
  hash: 2ae344f47a4195fb

- name: late-cycle-1000
  group: small
  generate: lasso 1000 2
  hash: 79206df6562a958c

- name: random-1000
  group: small
  generate: acyclic 1000 2000 1000
  hash: 7775ce72f54571db

- name: many-routes-largest
  group: large
  generate: acyclic 100000 200000 4
  hash: 5fd988b71cb334f5

- name: descending-chain
  group: large
  generate: descending 100000
  hash: 7cffccb5e0babe10

- name: longest-cycle
  group: large
  generate: lasso 100000 100000
  hash: 0a3a9b1daae5f123

- name: funnel-largest
  group: large
  generate: funnel 100000
  hash: 5cebacfc8fe7a9c9

- name: random-largest
  group: large
  generate: acyclic 100000 200000 100000
  hash: e41f3549659f3f67
