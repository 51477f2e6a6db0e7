//! A floor under the figures that `../shared/tools/judge` measures against people's labels.

use std::process::Command;

/// A set, and the least that each of its figures may be. Raise a floor when its figure rises.
const FLOORS: &[(&str, &[(&str, f64)])] = &[
    ("airlines", &[("auc", 0.969), ("macro_f1", 0.67), ("new", 95.0), ("new_right", 0.93)]),
    ("apps", &[("auc", 0.895), ("recall", 0.69), ("new", 85.0)]),
    ("drugs", &[("auc", 0.83), ("recall", 0.59), ("new", 130.0)]),
    ("films", &[("auc", 0.898), ("macro_f1", 0.57), ("new", 120.0), ("new_right", 0.93)]),
    ("markets", &[("auc", 0.90), ("recall", 0.62)]),
    ("people", &[("auc", 0.895), ("macro_f1", 0.55)]),
    ("restaurants", &[("auc", 0.975), ("recall", 0.77), ("new", 220.0)]),
    ("korean", &[("auc", 0.915), ("recall", 0.75)]),
    ("restaurant-features", &[("f", 0.71)]),
    ("restaurant-phrases", &[("f", 0.77)]),
    ("cases", &[("right", 1.0)]),
];

/// The judge's line on `set`. Its exit status is about bars of its own, which lie above the floors.
fn judge(set: &str) -> String {
    let mut judge = Command::new("python3");
    judge.arg(crate::shared::file("tools/judge")).args([env!("CARGO_BIN_EXE_sentiloom"), set]);
    let output = judge.output().expect("python3 runs");
    let printed = String::from_utf8_lossy(&output.stdout);
    let line = printed.lines().find(|line| line.starts_with(&format!("{set}: ")));
    line.unwrap_or_else(|| panic!("{set}: {}", String::from_utf8_lossy(&output.stderr))).to_owned()
}

fn figure(line: &str, name: &str) -> Option<f64> {
    line.split(' ').find_map(|cell| cell.strip_prefix(name)?.strip_prefix('=')?.parse().ok())
}

#[test]
#[ignore = "needs ../shared"]
fn no_figure_falls_below_its_floor() {
    let mut fallen = Vec::new();
    for &(set, floors) in FLOORS {
        let line = judge(set);
        println!("{line}");
        for &(name, floor) in floors {
            if !figure(&line, name).is_some_and(|figure| figure >= floor) {
                fallen.push(format!("{name} should be at least {floor} in {line}"));
            }
        }
    }
    assert!(fallen.is_empty(), "{}", fallen.join("\n"));
}
