- name: n-4
  sample: true
  input: |
    4
  output: |
    .Q..
    ...Q
    Q...
    ..Q.

    ..Q.
    Q...
    ...Q
    .Q..

- name: n-1
  sample: true
  input: |
    1
  output: |
    Q

- name: n-2
  input: |
    2
  output: ""

- name: n-3
  input: |
    3
  output: ""

- name: n-5
  input: |
    5

- name: n-6
  input: |
    6
  output: |
    .Q....
    ...Q..
    .....Q
    Q.....
    ..Q...
    ....Q.

    ..Q...
    .....Q
    .Q....
    ....Q.
    Q.....
    ...Q..

    ...Q..
    Q.....
    ....Q.
    .Q....
    .....Q
    ..Q...

    ....Q.
    ..Q...
    Q.....
    .....Q
    ...Q..
    .Q....

- name: n-7
  input: |
    7

- name: n-8
  input: |
    8

- name: n-9
  input: |
    9

- name: n-10
  input: |
    10
