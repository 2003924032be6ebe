//! The files in `assets/schemas`, which the page's editor is built with, follow the declared keys.

use std::fs;

use super::{config, stage::Stage};

/// Each one's path, and what it should hold.
fn schemas() -> [(String, String); 2] {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/schemas");
    [("stage", Stage::schema()), ("config", config::schema())]
        .map(|(name, schema)| (format!("{folder}/{name}.json"), schema.to_string()))
}

#[test]
#[ignore = "rewrites the files"]
fn write_the_schemas() {
    for (path, schema) in schemas() {
        fs::write(path, schema + "\n").unwrap();
    }
}

#[test]
fn each_file_is_the_schema_of_its_keys() {
    for (path, schema) in schemas() {
        assert!(
            fs::read_to_string(&path).unwrap().trim_end() == schema,
            "{path} is stale: run `cargo test -p feint-rules --lib write_the -- --ignored`"
        );
    }
}
