//! Reads the scenarios that `record.py` wrote.

use feint::guidance::{Projectile, Scenario, Shooter, Target};
use serde_json::Value;

pub fn scenarios() -> impl Iterator<Item = Scenario<2>> {
    include_str!("../recorded.jsonl").lines().map(|line| {
        let json: Value = serde_json::from_str(line).expect("a line of JSON");
        let number = |path: &str| json.pointer(path).and_then(Value::as_f64).unwrap_or(0.0);
        let vector = |path: &str| [0, 1].map(|i| number(&format!("{path}/{i}")));
        Scenario {
            shooter: Shooter {
                position: vector("/shooter/position"),
                velocity: vector("/shooter/velocity"),
            },
            target: Target {
                position: vector("/target/position"),
                velocity: vector("/target/velocity"),
                acceleration: vector("/target/acceleration"),
                max_speed: number("/target/max_speed"),
            },
            projectile: Projectile {
                offset: number("/projectile/offset"),
                speed: number("/projectile/speed"),
                acceleration: number("/projectile/acceleration"),
                burn: number("/projectile/burn"),
            },
            tolerance: 0.0,
            horizon: number("/horizon"),
            arena: Some(vector("/arena")),
        }
    })
}
