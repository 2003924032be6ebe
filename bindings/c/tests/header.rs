//! The header is generated. After a change, run this with `UPDATE_HEADER=1`.

#[test]
fn the_header_is_as_cbindgen_writes_it() {
    let (folder, mut generated) = (env!("CARGO_MANIFEST_DIR"), Vec::new());
    let path = format!("{folder}/include/feint_guidance.h");
    cbindgen::generate(folder).unwrap().write(&mut generated);
    if std::env::var_os("UPDATE_HEADER").is_some() {
        std::fs::write(&path, &generated).unwrap();
    }
    assert!(
        std::fs::read(path).unwrap() == generated,
        "run it with UPDATE_HEADER=1"
    );
}
