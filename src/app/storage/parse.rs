//! Reads a save, in which one bad value costs that value alone.

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};

use super::save::{Save, Score, VERSION};

/// The save, and the path of each value in it that could not be read. The error completes
/// "Your save ...".
pub fn parse(text: &str) -> Result<(Save, Vec<String>), String> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
        #[serde(flatten)]
        fields: Map<String, Value>,
    }

    let text = text.trim_start_matches('\u{feff}');
    let Versioned {
        version,
        mut fields,
    } = serde_json::from_str(text).map_err(|error| format!("is damaged ({error})"))?;
    if version > VERSION {
        return Err(format!(
            "is from a newer version of Feint (format {version})"
        ));
    }
    let mut dropped = Vec::new();
    if let Some(Value::Array(scores)) = fields.get_mut("scores") {
        let listed = scores.len();
        scores.retain(reads_as::<Score>);
        dropped.extend((scores.len() < listed).then(|| "a score".to_owned()));
    }
    drop_bad_values(&mut fields, &[], &mut dropped);
    let mut save = Save::deserialize(Value::Object(fields))
        .map_err(|error| format!("is damaged ({error})"))?;
    save.settings.constrain();
    Ok((save, dropped))
}

fn reads_as<T: DeserializeOwned>(value: &Value) -> bool {
    T::deserialize(value).is_ok()
}

/// Every field has a default, so a value can be tried in a save that holds nothing else.
fn drop_bad_values(fields: &mut Map<String, Value>, path: &[&str], dropped: &mut Vec<String>) {
    fields.retain(|key, value| {
        let path = [path, &[key.as_str()]].concat();
        let is_good = |value: &Value| {
            reads_as::<Save>(
                &path
                    .iter()
                    .rfold(value.clone(), |inner, &key| json!({ key: inner })),
            )
        };
        if is_good(value) {
            return true;
        }
        if let Some(inner) = value.as_object_mut().filter(|_| is_good(&json!({}))) {
            drop_bad_values(inner, &path, dropped);
            return true;
        }
        dropped.push(format!("`{}`", path.join(".")));
        false
    });
}
