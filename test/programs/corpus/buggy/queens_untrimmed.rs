use std::io;

fn place(n: i32, queens: &mut Vec<i32>) {
    let row = queens.len() as i32;
    if row == n {
        for &q in queens.iter() {
            let line: String = (0..n).map(|c| if c == q { 'Q' } else { '.' }).collect();
            println!("{}", line);
        }
        println!();
        return;
    }
    for c in 0..n {
        if queens.iter().enumerate().all(|(r, &q)| q != c && (q - c).abs() != row - r as i32) {
            queens.push(c);
            place(n, queens);
            queens.pop();
        }
    }
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let n: i32 = line.parse().unwrap();
    place(n, &mut Vec::new());
}
