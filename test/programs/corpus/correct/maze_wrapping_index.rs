use std::collections::VecDeque;
use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let all: Vec<usize> = text.split_whitespace().map(|w| w.parse().unwrap()).collect();
    let (n, m) = dbg!(all[0], all[1]);
    let open = &all[2..];
    let mut dist = vec![vec![-1; m]; n];
    dist[0][0] = 0;
    let mut queue = VecDeque::from(vec![(0usize, 0usize)]);
    while let Some((x, y)) = queue.pop_front() {
        for (a, b) in [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))] {
            if a < n && b < m && open[a * m + b] == 1 && dist[a][b] < 0 {
                dist[a][b] = dist[x][y] + 1;
                queue.push_back((a, b));
            }
        }
    }
    for row in dist {
        let words: Vec<String> = row.iter().map(|d: &i32| d.to_string()).collect();
        println!("{}", words.join(" "));
    }
}
