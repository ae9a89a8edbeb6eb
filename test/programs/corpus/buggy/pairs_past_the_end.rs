use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|w| w.parse::<i64>().unwrap());
    let n = numbers.next().unwrap() as usize;
    let k = numbers.next().unwrap();
    let mut a: Vec<i64> = numbers.collect();
    a.sort();
    let (mut left, mut right) = (0, n);
    let mut count = 0;
    while left < right {
        if a[left] + a[right] <= k {
            count += right - left;
            left += 1;
        } else {
            right -= 1;
        }
    }
    println!("{}\n{}", count, a.iter().sum::<i64>());
}
