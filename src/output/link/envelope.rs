//! `#link=`, the version, a dot, and base64url of a zlib stream, whose checksum shows damage.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use super::{LinkError, MOST_CHARACTERS};
use crate::base::view::LINK_PREFIX;

const VERSION: u32 = 1;
/// Real links unpack to a tenth of this.
const MOST_BYTES: usize = 256 << 10;
/// Chat programs take a final `-` or `_` for punctuation, so every link ends with a letter.
const END: char = 'Z';

pub fn seal(json: &[u8]) -> Result<String, LinkError> {
    if json.len() > MOST_BYTES {
        return Err(LinkError::TooLong);
    }
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    let packed = encoder.write_all(json).and_then(|()| encoder.finish());
    let text = URL_SAFE_NO_PAD.encode(packed.expect("a vector takes any bytes"));
    Ok(format!("{LINK_PREFIX}{VERSION}.{text}{END}"))
}

pub fn open(fragment: &str) -> Result<Vec<u8>, LinkError> {
    let parts = fragment.strip_prefix(LINK_PREFIX).and_then(|rest| rest.split_once('.'));
    let (version, text) = parts.ok_or(LinkError::Damaged)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(later) if later > VERSION => return Err(LinkError::Newer),
        _ => return Err(LinkError::Damaged),
    }
    // A link copied out of a sentence may bring the sentence's punctuation with it.
    let text = text.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']']).strip_suffix(END);
    let text = text.filter(|text| text.len() < MOST_CHARACTERS).ok_or(LinkError::Damaged)?;
    let packed = URL_SAFE_NO_PAD.decode(text).map_err(|_| LinkError::Damaged)?;
    let mut json = Vec::new();
    match ZlibDecoder::new(&packed[..]).take(MOST_BYTES as u64 + 1).read_to_end(&mut json) {
        Ok(..=MOST_BYTES) => Ok(json),
        _ => Err(LinkError::Damaged),
    }
}
