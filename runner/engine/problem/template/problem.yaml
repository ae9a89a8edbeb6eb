title: { en: Sum of Two Numbers, zh: 两数之和 }
tags: [io]
difficulty: 1
timeLimit: 1s
memoryLimit: 256MB
checker: tokens
input: |
  a: 0..2e9, b: 0..2e9
hints:
  - { en: How large can the sum be?, zh: 和最大会有多大？ }
solutions:
  - file: solutions/second.cpp
    verdict: AC
  - file: solutions/int-sum.cpp
    verdict: WA
    hint: { en: The sum does not fit in int. Use long long., zh: 和超出了 int 的范围，请用 long long。 }
