//! A floor under the figures that `../shared/tools/judge` measures against people's labels.

use std::process::Command;

/// A set, and the least that each of its figures may be. Raise a floor when its figure rises.
const FLOORS: &[(&str, &[(&str, f64)])] = &[
    (
        "airlines",
        &[("auc", 0.972), ("macro_f1", 0.70), ("shares", 0.9), ("new", 140.0), ("new_right", 0.95)],
    ),
    ("apps", &[("auc", 0.9), ("recall", 0.735), ("new", 90.0), ("new_right", 0.9)]),
    ("drugs", &[("auc", 0.85), ("recall", 0.70), ("worst_recall", 0.5), ("new", 200.0)]),
    ("films", &[("auc", 0.907), ("macro_f1", 0.59), ("new", 180.0), ("new_right", 0.92)]),
    ("markets", &[("auc", 0.90), ("recall", 0.62), ("shares", 0.88), ("new_right", 0.85)]),
    ("people", &[("auc", 0.9), ("macro_f1", 0.56)]),
    ("restaurants", &[("auc", 0.978), ("recall", 0.84), ("new", 350.0)]),
    ("korean", &[("auc", 0.92), ("recall", 0.77)]),
    ("restaurant-features", &[("f", 0.72)]),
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
