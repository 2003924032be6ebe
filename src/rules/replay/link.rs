//! A replay's bytes as text: compressed, sealed with a checksum, and safe in an address.
//! Every format to come keeps this envelope, so that any version can tell newer from damaged.

use std::hash::Hasher;

use data_encoding::BASE64URL_NOPAD;
use miniz_oxide::{
    deflate::core::{
        CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output,
        create_comp_flags_from_zip_params,
    },
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

use super::{error::Refusal, format::to_bytes};
use crate::rules::content::{reader::MAX_FILE_BYTES, version::RulesVersion};

const PREFIX: &str = "#replay=";
const FORMAT: u32 = 1;
/// Room for the largest stage file, and two hours of keys that change on every tick.
const MAX_UNPACKED: usize = 4_000_000;
const DEFLATE_LEVEL: i32 = 6;

pub fn is_link(text: &str) -> bool {
    text.contains(PREFIX)
}

pub(super) fn write(version: RulesVersion, parts: &[Vec<u8>]) -> Result<String, Refusal> {
    let link = seal(FORMAT, version.number(), &deflate(parts));
    match (link.len(), parts.iter().map(Vec::len).sum()) {
        (..=MAX_FILE_BYTES, ..=MAX_UNPACKED) => Ok(link),
        _ => Err(Refusal::TooLarge("1 MB")),
    }
}

/// One stream, in which each part is a block with codes of its own. Short matches among keys are
/// chance, and cost more than they save.
fn deflate(parts: &[Vec<u8>]) -> Vec<u8> {
    let strategy = CompressionStrategy::Filtered as i32;
    let mut compressor = CompressorOxide::new(create_comp_flags_from_zip_params(
        DEFLATE_LEVEL,
        0,
        strategy,
    ));
    let mut packed = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let is_last = index + 1 == parts.len();
        let flush = if is_last {
            TDEFLFlush::Finish
        } else {
            TDEFLFlush::Sync
        };
        compress_to_output(&mut compressor, part, flush, |bytes| {
            packed.extend_from_slice(bytes);
            true
        });
    }
    packed
}

pub(super) fn seal(format: u32, rules: u32, packed: &[u8]) -> String {
    let mut bytes = to_bytes(&(format, rules, packed));
    let mut fnv = fnv::FnvHasher::default();
    fnv.write(&bytes);
    bytes.extend((fnv.finish() as u32).to_le_bytes());
    // So that it ends in a letter: a chat program leaves a last - or _ out of a link.
    bytes.resize((bytes.len() + 1).next_multiple_of(3), 0);
    PREFIX.to_owned() + &BASE64URL_NOPAD.encode(&bytes)
}

pub(super) fn read(text: &str) -> Result<(RulesVersion, Vec<u8>), Refusal> {
    if text.len() > MAX_FILE_BYTES {
        return Err(Refusal::TooLarge("1 MB"));
    }
    let (_, rest) = text.split_once(PREFIX).ok_or(Refusal::NoLink)?;
    // Mail breaks and quotes a long line, and some pages put unseen places to break in it.
    let lines = rest
        .lines()
        .map(|line| line.trim_start_matches([' ', '\t', '>']).trim_end());
    let text = Vec::from_iter(lines)
        .join("\n")
        .replace(['\u{200b}', '\u{ad}'], "");
    let is_code = |character: &char| character.is_ascii_alphanumeric() || "-_".contains(*character);
    let unbroken = || {
        text.char_indices()
            .filter(|&(_, character)| character != '\n')
    };
    let code = String::from_iter(
        unbroken()
            .map(|(_, character)| character)
            .take_while(is_code),
    );

    let whole_groups = &code.as_bytes()[..code.len() / 4 * 4];
    let bytes = (BASE64URL_NOPAD.decode(whole_groups)).map_err(|_| Refusal::Damaged)?;
    let (format, rules, packed) = postcard::from_bytes(&bytes).map_err(|error| match error {
        postcard::Error::DeserializeUnexpectedEnd => Refusal::CutOff,
        _ => Refusal::Damaged,
    })?;
    // Its own length says where it ends, since a message may go on after it.
    let sealed = &seal(format, rules, packed)[PREFIX.len()..];
    let after = unbroken()
        .nth(sealed.len() - 1)
        .map_or("", |(last, character)| &text[last + character.len_utf8()..]);
    let runs_on = after.starts_with(|next: char| next.is_alphanumeric() || next == '\0');
    if !code.starts_with(sealed) || runs_on {
        return Err(if sealed.starts_with(&code) && !runs_on {
            Refusal::CutOff
        } else {
            Refusal::Damaged
        });
    }

    if format > FORMAT {
        return Err(Refusal::Newer("format", format));
    }
    if rules > RulesVersion::LATEST.number() {
        return Err(Refusal::Newer("rules", rules));
    }
    let version = RulesVersion::all().find(|version| version.number() == rules && format > 0);
    let version = version.ok_or_else(|| Refusal::invalid("versions count from 1".to_owned()))?;
    let body =
        decompress_to_vec_with_limit(packed, MAX_UNPACKED).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => Refusal::TooLarge("4 MB, once unpacked"),
            _ => Refusal::invalid("it cannot be unpacked".to_owned()),
        })?;
    Ok((version, body))
}
