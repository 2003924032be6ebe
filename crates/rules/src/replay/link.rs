//! A replay's or a stage's bytes as text: compressed, sealed with a checksum, and safe in an address.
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
use percent_encoding::percent_decode_str;

use super::{error::LinkError, format::to_bytes};
use crate::content::{reader::MAX_FILE_BYTES, version::RulesVersion};

/// What a link holds.
pub(super) struct Kind {
    pub prefix: &'static str,
    pub latest_format: u32,
    /// Why a text that lacks the prefix is refused.
    absent: LinkError,
}

pub(super) const REPLAY: Kind = Kind {
    prefix: "#replay=",
    latest_format: 2,
    absent: LinkError::NoLink,
};
pub(super) const STAGE: Kind = Kind {
    prefix: "#stage=",
    latest_format: 1,
    absent: LinkError::NoStageLink,
};

/// Room for the largest stage file, and two hours of keys that change on every tick.
const MAX_UNPACKED: usize = 4_000_000;

/// The most bytes that a link may unpack to, and that in words.
pub type UnpackedLimit = (usize, &'static str);
pub(super) const USUAL_LIMIT: UnpackedLimit = (MAX_UNPACKED, "4 MB, once unpacked");

const DEFLATE_LEVEL: i32 = 6;
const MAX_ESCAPES: usize = 4;
const LONGEST_ENTITY: usize = "#x200b".len();

pub fn is_link(text: &str) -> bool {
    unescaped(&REPLAY, text).contains(REPLAY.prefix)
}

/// Whether a file that starts with `bytes` holds a link and nothing else, as a replay's does.
pub fn is_replay_file(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let code = text
        .trim_start_matches('\u{feff}')
        .trim()
        .strip_prefix(REPLAY.prefix);
    code.is_some_and(|code| code.chars().all(|letter| is_code(letter) || letter == '%'))
}

fn is_code(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "-_".contains(letter)
}

/// Our own escapes are one layer, and each redirect that a link passes through adds another.
pub(super) fn unescaped(&Kind { prefix, .. }: &Kind, text: &str) -> String {
    let mut joined = String::new();
    for letter in without_entities(text).chars() {
        // A long line may be broken anywhere, even in the middle of an escape or of the prefix.
        let is_in_escape = joined.bytes().rev().take(2).any(|byte| byte == b'%');
        let is_in_prefix = (1..prefix.len()).any(|length| joined.ends_with(&prefix[..length]));
        let is_inside = is_in_escape || (is_in_prefix && letter != '%');
        if !is_inside || letter.is_ascii_alphanumeric() || "#=".contains(letter) {
            joined.push(letter);
        }
    }
    (0..MAX_ESCAPES).fold(joined, |text, _| {
        percent_decode_str(&text).decode_utf8_lossy().into_owned()
    })
}

/// A space takes the place of each, since the letters of `&gt;` would pass for the link's own.
fn without_entities(text: &str) -> String {
    let is_name = |name: &str| {
        name.len() <= LONGEST_ENTITY
            && name
                .chars()
                .all(|it| it.is_ascii_alphanumeric() || it == '#')
    };
    let pieces = text
        .split('&')
        .enumerate()
        .map(|(index, piece)| match piece.split_once(';') {
            Some((name, rest)) if index > 0 && is_name(name) => rest,
            _ => piece,
        });
    Vec::from_iter(pieces).join(" ")
}

pub(super) fn write(
    kind: &Kind,
    format: u32,
    version: RulesVersion,
    parts: &[Vec<u8>],
) -> Result<String, LinkError> {
    let link = seal(kind, format, version.number(), &deflate(parts));
    match (link.len(), parts.iter().map(Vec::len).sum()) {
        (..=MAX_FILE_BYTES, ..=MAX_UNPACKED) => Ok(link),
        _ => Err(LinkError::TooLarge("1 MB")),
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

pub(super) fn seal(kind: &Kind, format: u32, version_number: u32, packed: &[u8]) -> String {
    // Markdown takes `_` for emphasis, and a typographer makes a dash of `--`.
    let code = encode(format, version_number, packed);
    kind.prefix.to_owned() + &code.replace('_', "%5F").replace("--", "-%2D")
}

fn encode(format: u32, version_number: u32, packed: &[u8]) -> String {
    let mut bytes = to_bytes(&(format, version_number, packed));
    let mut fnv = fnv::FnvHasher::default();
    fnv.write(&bytes);
    bytes.extend((fnv.finish() as u32).to_le_bytes());
    // So that it ends in a letter: a chat program leaves a last - out of a link.
    bytes.resize((bytes.len() + 1).next_multiple_of(3), 0);
    BASE64URL_NOPAD.encode(&bytes)
}

/// The format, the rules and the packed body.
type Envelope = (u32, u32, Vec<u8>);

/// The first whole link in a message. It may have several, such as a label that is cut short.
fn find(kind: &Kind, message: &str) -> Result<Envelope, LinkError> {
    let mut fault = kind.absent.clone();
    for candidate in unescaped(kind, message).split(kind.prefix).skip(1) {
        match unseal(candidate) {
            Ok(envelope) => return Ok(envelope),
            Err(error) => fault = error,
        }
    }
    Err(fault)
}

/// Passes over whatever a program has put among the letters: breaks, quotes, backslashes. The
/// envelope's own length says where it ends, and its checksum whether those were the right letters.
fn unseal(text: &str) -> Result<Envelope, LinkError> {
    let letters = || text.char_indices().filter(|&(_, letter)| is_code(letter));
    let code = String::from_iter(letters().map(|(_, letter)| letter));
    let whole_groups = &code.as_bytes()[..code.len() / 4 * 4];
    let bytes = (BASE64URL_NOPAD.decode(whole_groups)).map_err(|_| LinkError::Damaged)?;
    let (format, version_number, packed) =
        postcard::from_bytes(&bytes).map_err(|error| match error {
            postcard::Error::DeserializeUnexpectedEnd => LinkError::CutOff,
            _ => LinkError::Damaged,
        })?;
    let expected = encode(format, version_number, packed);
    let (last, _) = letters().nth(expected.len() - 1).ok_or(LinkError::CutOff)?;
    let (link, after) = text.split_at(last + 1);
    let runs_on = after.starts_with(|next: char| next.is_ascii_alphanumeric() || next == '\0');
    match code.starts_with(&expected) {
        true if !runs_on => Ok((format, version_number, packed.to_vec())),
        // The words that follow a link which is cut off were taken for the rest of it.
        false if link.contains(' ') => Err(LinkError::CutOff),
        _ => Err(LinkError::Damaged),
    }
}

pub(super) fn read(
    kind: &Kind,
    text: &str,
    limit: UnpackedLimit,
) -> Result<(u32, RulesVersion, Vec<u8>), LinkError> {
    if text.len() > MAX_FILE_BYTES {
        return Err(LinkError::TooLarge("1 MB"));
    }
    let (format, version_number, packed) = find(kind, text)?;
    if format > kind.latest_format {
        return Err(LinkError::Newer("format", format));
    }
    if version_number > RulesVersion::LATEST.number() {
        return Err(LinkError::Newer("rules", version_number));
    }
    let version =
        RulesVersion::all().find(|version| version.number() == version_number && format > 0);
    let version = version.ok_or_else(|| LinkError::invalid("versions count from 1".to_owned()))?;
    let body =
        decompress_to_vec_with_limit(&packed, limit.0).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => LinkError::TooLarge(limit.1),
            _ => LinkError::invalid("it cannot be unpacked".to_owned()),
        })?;
    Ok((format, version, body))
}
