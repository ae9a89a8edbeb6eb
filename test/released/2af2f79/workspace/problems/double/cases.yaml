- { name: sample, sample: true, input: "1\n", output: "2\n" }
- { name: small, group: small, input: "4\n" }
- name: generated
  group: large
  generate: n = 500..1000
  hash: 6026e5df09632311
  seed: 7
