//! Guesses at what a player meant. Each says nothing unless it is likely to be right.

use super::abridged;

/// The candidate that `typed` is a slip for, or else the only one that has it as a word.
pub fn likely_meant<'a>(
    typed: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let typed = abridged(typed).to_lowercase().replace(['-', ' '], "_");
    let candidates = Vec::from_iter(candidates);
    let slips = |candidate: &str| strsim::damerau_levenshtein(&typed, candidate);
    // `enemy` for `enemies`, or `spawns` for `spawn`.
    let stem = |word: &str| {
        word.trim_end_matches("ies")
            .trim_end_matches(['s', 'y'])
            .to_owned()
    };
    let is_near = |candidate: &&str| {
        slips(candidate) <= (candidate.len() / 4).max(1) || stem(candidate) == stem(&typed)
    };
    let near = candidates
        .iter()
        .copied()
        .filter(is_near)
        .min_by_key(|candidate| slips(candidate));

    let has_word = |whole: &str, word: &str| whole.split('_').any(|part| part == word);
    let mut related = candidates
        .iter()
        .copied()
        .filter(|candidate| has_word(candidate, &typed));
    near.or(related.next().filter(|_| related.next().is_none()))
}

/// Names the mistakes that a word processor or another country's habits put into a line.
/// `at` is the byte at which the parser gave up, and `separator` is what follows a key.
pub fn value_advice(line: &str, at: usize, separator: char) -> Option<String> {
    let (key, value) = key_before(line, at, separator)?;
    if value
        .trim_start()
        .starts_with(['“', '”', '‘', '’', '„', '«'])
    {
        return Some(format!("`{key}` has curly quotes; type straight ones (\")"));
    }
    let (whole, rest) = value.trim_start().split_once(',')?;
    let decimals = rest.split(|letter: char| !letter.is_ascii_digit()).next()?;
    (whole.parse::<i64>().is_ok() && !decimals.is_empty()).then(|| match decimals.len() {
        3 => format!(
            "`{key}` has a comma: thousands take none, decimals take a point, and a pair goes in [ ]"
        ),
        _ => format!("`{key}` has a comma: write {whole}.{decimals} for a decimal, or [{whole}, {decimals}] for a pair"),
    })
}

pub fn toml_advice(line: &str, at: usize) -> Option<String> {
    if line.contains('\u{a0}') {
        return Some("this line has a non-breaking space, as text pasted from a web page may; type plain ones".to_owned());
    }
    if let bracket @ ("]" | "}" | "]," | "},") = line.trim() {
        return Some(format!(
            "this `{}` matches no open bracket; delete it, or look above for one that is missing",
            &bracket[..1]
        ));
    }
    value_advice(line, at, '=').or_else(|| {
        let (key, value) = key_before(line, at, '=')?;
        let word = value.split([',', '}', '#']).next()?.trim();
        let is_word = word.starts_with(char::is_alphabetic)
            && word
                .chars()
                .all(|letter| letter.is_alphanumeric() || " -_".contains(letter));
        (is_word && !["true", "false", "inf", "nan"].contains(&word)).then(|| format!("`{key}` has a bare word: text goes in quotes, a number in digits, and a switch is true or false"))
    })
}

/// The last key that begins before `at`, and all that follows it.
fn key_before(line: &str, at: usize, separator: char) -> Option<(String, &str)> {
    let (split, _) = line
        .match_indices(separator)
        .take_while(|&(index, _)| index < at)
        .last()?;
    let key = line[..split]
        .trim_end()
        .rsplit([' ', '\t', '{', ','])
        .next()?
        .trim_matches('"');
    Some((abridged(key), &line[split + 1..]))
}
