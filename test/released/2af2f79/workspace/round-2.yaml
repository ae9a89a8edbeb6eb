title: Round two
rule: ioi
duration: 2h
problems: [double, week1/sum]
