title: Round one
rule: icpc
duration: 1h
problems: [double, a-plus-b]
