//! `feint solve`, as a script would use it.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

const STILL: &str = r#"{"target":{"position":[300,400]},"projectile":{"speed":100}}"#;

fn solve(input: impl Into<Vec<u8>>) -> (Vec<Value>, i32) {
    let output = cargo_bin_cmd!("feint")
        .arg("solve")
        .write_stdin(input)
        .output()
        .unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let answers = text.lines().map(|line| serde_json::from_str(line).unwrap());
    (answers.collect(), output.status.code().unwrap())
}

/// Equal in shape, with numbers close. A null direction in the reference means that any will do.
fn agrees(got: &Value, expected: &Value) -> bool {
    match (got, expected) {
        (Value::Number(got), Value::Number(expected)) => {
            let (got, expected) = (got.as_f64().unwrap(), expected.as_f64().unwrap());
            (got - expected).abs() <= 1e-9 * expected.abs() + 1e-15
        }
        (Value::Array(got), Value::Array(expected)) => {
            got.len() == expected.len() && got.iter().zip(expected).all(|(a, b)| agrees(a, b))
        }
        (Value::Array(_), Value::Null) => true,
        (_, Value::Object(expected)) => expected.iter().all(|(key, part)| agrees(&got[key], part)),
        _ => got == expected,
    }
}

#[test]
fn agrees_with_every_reference_answer() {
    let lines = include_str!("data/intercepts.jsonl")
        .lines()
        .chain(include_str!("data/encounters.jsonl").lines());
    let cases: Vec<Value> = lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let (answers, status) = solve(
        cases
            .iter()
            .map(|case| case["scenario"].to_string())
            .collect::<String>(),
    );
    assert_eq!((answers.len(), status), (cases.len(), 0));
    for (answer, case) in answers.iter().zip(&cases) {
        assert!(agrees(answer, &case["expected"]), "{case} gave {answer}");
    }
}

#[test]
fn a_tangent_is_one_direct_hit() {
    let (answers, _) = solve(
        r#"{"target":{"position":[3,4],"velocity":[-5,0]},"projectile":{"speed":4},"tolerance":1}"#,
    );
    let expected = json!([{"time": 5.0 / 3.0, "kind": "direct", "direction": [-0.8, 0.6]}]);
    assert!(agrees(&answers[0]["intercepts"], &expected), "{answers:?}");
}

#[test]
fn a_bad_scenario_names_its_cause_and_costs_no_other() {
    let many = format!(r#"{{"target":{{"position":{:?}}}}}"#, [1; 33]);
    let long = format!(r#"{{"target":{{"position":[{}1]}}}}"#, "1,".repeat(600_000));
    for (bad, cause) in [
        (
            r#"{"target":{"position":[1],"colour":"}"}}"#,
            "unknown field `colour`",
        ),
        (
            r#"{"target":{"position":[1],"velocity":[1,2]}}"#,
            "target.velocity has 2",
        ),
        (
            r#"{"target":{"position":[1]},"projectile":{"speed":-1}}"#,
            "projectile.speed",
        ),
        (
            r#"{"target":{"position":[1]},"arena":[5]}"#,
            "needs a horizon",
        ),
        (
            r#"{"target":{"position":[1],"velocity":[9e9]},"arena":[5],"horizon":9}"#,
            "images",
        ),
        (r#"{"target":{"position":[1,"#, "EOF"),
        (r#"{"target":{"posi"#, "EOF"),
        (r#"{"target":"#, "EOF"),
        ("{}", "missing field `target`"),
        ("hello there", "expected a JSON object"),
        (&many, "from 1 to 32"),
        (&long, "longer than"),
    ] {
        let (answers, status) = solve(format!("{STILL}\n{bad}\n{STILL}\n"));
        assert_eq!((answers.len(), status), (3, 1), "{cause}");
        let error = answers[1]["error"].as_str().unwrap();
        assert!(
            error.starts_with("line 2: ") && error.contains(cause),
            "{error}"
        );
        assert_eq!(answers[2]["first_contact"], 5.0);
    }
}

#[test]
fn a_file_saved_on_windows_reads_like_a_clean_one() {
    let pretty =
        serde_json::to_string_pretty(&serde_json::from_str::<Value>(STILL).unwrap()).unwrap();
    let saved = format!("\u{feff}{pretty}\n\n{pretty}").replace('\n', "\r\n");
    assert_eq!(solve(saved), solve(format!("{STILL}\n{STILL}\n")));
}
