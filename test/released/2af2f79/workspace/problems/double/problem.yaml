title: { en: Double, zh: 翻倍 }
tags: [mine]
difficulty: 1
timeLimit: 2s
input: 'n: 1..1000'
hints: [Add it to itself., Or multiply by two., Print one number.]
groups:
  - { name: small, points: 40 }
  - { name: large, points: 60 }
