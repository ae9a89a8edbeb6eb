- name: open-2x3
  sample: true
  input: |
    2 3
    S..
    ..T
  output: |
    4

- name: cut-off
  sample: true
  input: |
    3 3
    S#.
    #..
    ..T
  output: |
    0

- name: side-by-side
  input: |
    1 2
    ST
  output: |
    1

- name: target-above
  input: |
    2 1
    T
    S
  output: |
    1

- name: single-row
  input: |
    1 5
    T...S
  output: |
    1

- name: blocked-column
  input: |
    5 1
    S
    .
    #
    .
    T
  output: |
    0

- name: neighbours-with-a-detour
  input: |
    2 2
    ST
    ..
  output: |
    2

- name: ring
  input: |
    3 3
    S..
    .#.
    ..T
  output: |
    2

- name: target-walled-in
  input: |
    4 5
    S....
    ..#..
    .#T#.
    ..#..
  output: |
    0

- name: start-in-the-centre
  input: |
    3 3
    ...
    .S.
    ..T
  output: |
    8

- name: target-in-the-centre
  input: |
    3 3
    S..
    .T.
    ...
  output: |
    8

- name: no-wrap-around
  input: |
    2 5
    S.#..
    ..#.T
  output: |
    0

- name: wide
  input: |
    2 5
    ....S
    T....
  output: |
    16

- name: tall
  input: |
    5 2
    .T
    ..
    ..
    ..
    S.
  output: |
    16

- name: winding-corridor
  input: |
    5 5
    S#...
    .#.#.
    .#T#.
    .###.
    .....
  output: |
    1

- name: two-rooms
  input: |
    5 5
    S.#..
    ..#..
    .....
    ..#..
    ..#.T
  output: |
    64

- name: scattered-walls
  input: |
    5 5
    ...#T
    .#...
    .....
    ...#.
    S....
  output: |
    138

- name: open-4x4
  input: |
    4 4
    S...
    ....
    ....
    ...T
  output: |
    184

- name: open-inner-ends
  input: |
    5 5
    .....
    .T...
    .....
    ...S.
    .....
  output: |
    4330

- name: open-neighbours
  input: |
    5 5
    ST...
    .....
    .....
    .....
    .....
  output: |
    4112

- name: open-5x5
  input: |
    5 5
    S....
    .....
    .....
    .....
    ....T
  output: |
    8512
