//! The end of the page's address, from its `#`.

/// What to say of one that is no link to a replay or a stage, and no invite.
pub fn ignored_fragment(fragment: &str) -> Option<String> {
    let advice = match fragment.strip_prefix('#')? {
        "" => return None,
        text if "replay".starts_with(text) || "stage=".starts_with(text) => {
            "It is a link that has been cut off.".to_owned()
        }
        text if text.contains('=') => format!("Options follow a `?`, as in `?{text:.40}`."),
        _ => "Only `#replay=`, `#stage=` or `#join=` may follow a `#`.".to_owned(),
    };
    Some(format!(
        "In the page's address, `{fragment:.41}` was ignored. {advice}"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_is_told_its_own_fault() {
        assert_eq!(ignored_fragment("#"), None);
        for (fragment, ending) in [
            ("#replay", "has been cut off."),
            ("#stage=", "has been cut off."),
            ("#stage=5", "as in `?stage=5`."),
            ("#mode=duel", "as in `?mode=duel`."),
        ] {
            assert!(ignored_fragment(fragment).unwrap().ends_with(ending));
        }
    }
}
