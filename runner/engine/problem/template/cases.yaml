- name: small
  sample: true
  input: |
    1 2
  output: |
    3

# With no output, the reference gives the answer.
- name: largest
  input: |
    2000000000 2000000000
