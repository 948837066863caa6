//! Secrets that are known by their own shape, or by the command or header around them.

use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::dfa::DFA;

use super::encoded::is_base64_byte;
use super::keyed::{is_harmless, looks_random};
use super::scan::{
    indent_before, indented_lines, is_name_byte, line_break, line_end, listed, literals, occurrences, past_blanks,
    past_escape, run_end, starts_word, word_end, word_start,
};
use super::{Hit, Kind};

/// Reads from an anchor. Returns how far it has dealt with the text, if further than the anchor.
type Reader = fn(&str, Range<usize>, &mut Vec<Hit>) -> Option<usize>;

/// The anchors of each reader, separated by `|`.
const READERS: &[(&str, Reader)] = &[
    ("PRIVATE KEY-----|PRIVATE KEY BLOCK-----", private_key),
    ("://", url_credentials),
    ("@", email),
    ("Bearer |bearer |Basic |Authorization: token ", authorization),
    ("Using certificate key", printed_certificate_key),
    ("AKIA|ASIA|AIza|LTAI|ya29.|dop_v1_", |text, at, hits| prefixed(text, at, Kind::CloudKey, hits)),
    ("eyJ|K10|sha256~|hvs.|tskey-|dckr_pat_|glpat-|xoxb-|xoxp-|ghp_|gho_|ghs_|ghu_|github_pat_", |text, at, hits| {
        prefixed(text, at, Kind::Token, hits)
    }),
    ("$1$|$5$|$6$|$y$|$2a$|$2b$|$2y$|$apr1$", password_hash),
    ("sshpass |docker login |podman login |oc login |registry login ", password_option),
    (" -u | --user | --user=| --creds | --creds=|--proxy-user ", user_and_password),
    ("chpasswd", chpasswd),
    ("kind: Secret", secret_manifest),
];

static ANCHORS: LazyLock<(DFA, Vec<Reader>)> = LazyLock::new(|| {
    let pairs = READERS.iter().flat_map(|&(anchors, reader)| anchors.split('|').map(move |anchor| (anchor, reader)));
    let (anchors, readers): (Vec<_>, _) = pairs.unzip();
    (literals(anchors, false), readers)
});

/// How far a reader looks for the rest of a command, or of a key or a manifest.
const COMMAND_BYTES: usize = 256;
pub(super) const DOCUMENT_BYTES: usize = 16 * 1024;

pub(super) fn find(text: &str, hits: &mut Vec<Hit>) {
    let (anchors, readers) = &*ANCHORS;
    let mut read_to = vec![0; readers.len()];
    for anchor in occurrences(anchors, text) {
        let index = anchor.pattern().as_usize();
        if anchor.start() >= read_to[index] {
            read_to[index] = readers[index](text, anchor.range(), hits).unwrap_or(0);
        }
    }
}

fn ahead(text: &str, from: usize, bytes: usize) -> &str {
    &text[from..text.floor_char_boundary(from + bytes)]
}

fn mask(text: &str, range: Range<usize>, kind: Kind, hits: &mut Vec<Hit>) -> Option<usize> {
    let end = range.end;
    if !is_harmless(&text[range.clone()]) {
        hits.push(Hit { range, kind });
    }
    Some(end)
}

/// Masks the body line by line, so that line numbers and any prefixes stay. Either end of the key may be cut off.
fn private_key(text: &str, anchor: Range<usize>, hits: &mut Vec<Hit>) -> Option<usize> {
    const SHORTEST_FULL_LINE: usize = 40;
    let label = &text[word_start(text, anchor.start, |byte| byte.is_ascii_uppercase() || byte == b' ')..];
    let body = if label.starts_with("END") {
        let from = text.ceil_char_boundary(anchor.start.saturating_sub(DOCUMENT_BYTES));
        let end = text.len() - label.len();
        let marker = text[from..end].trim_end_matches('-').rfind("-----").map(|marker| from + marker);
        marker.is_none_or(|marker| !text[..marker].ends_with("KEY")).then(|| marker.unwrap_or(from)..end)?
    } else {
        let rest = ahead(text, anchor.end, DOCUMENT_BYTES);
        anchor.end..anchor.end + rest.find("-----").unwrap_or(rest.len())
    };
    let (mut at, mut follows_full_line) = (body.start, false);
    while at < body.end {
        let start = past_escape(text, at);
        let end = run_end(text, start, is_base64_byte);
        let run = &text[start..end];
        let is_full = run.len() >= SHORTEST_FULL_LINE && run.contains(char::is_uppercase);
        let ends_line = || line_break(&text[end..]).is_some() || text[past_blanks(text, end)..].starts_with("-----");
        let is_only = || text[body.clone()].trim().len() == run.len();
        if is_full || !run.is_empty() && ends_line() && (follows_full_line || is_only()) {
            follows_full_line = is_full;
            mask(text, start..end, Kind::PrivateKey, hits);
        }
        at = text.ceil_char_boundary(end + 1);
    }
    None
}

fn url_credentials(text: &str, anchor: Range<usize>, hits: &mut Vec<Hit>) -> Option<usize> {
    let is_part = |byte: u8| byte.is_ascii_graphic() && !matches!(byte, b'"' | b'\\' | b'<' | b'>');
    let url = &text[anchor.end..word_end(text, anchor.end, is_part)];
    let url = url.split("://").next()?;
    let authority = url.split('/').next()?;
    // People leave a slash in a password unescaped. A port is told from such a password by being a number.
    let has_port = authority.rsplit(':').next()?.bytes().all(|byte| byte.is_ascii_digit() || byte == b']');
    let has_domain = authority.rsplit_once('@').is_some_and(|(_, host)| host.contains('.'));
    let may_go_on = authority.contains(':') && !has_port && !has_domain;
    let at = url.rfind('@').filter(|&at| may_go_on && !url[at..].starts_with("@sha256")).or(authority.rfind('@'))?;
    let start = match url[..at].find(':') {
        Some(colon) => colon + 1,
        None if at >= 16 => 0,
        None => return None,
    };
    if url[start..].starts_with("${") || url[start..].starts_with("{{") {
        return None;
    }
    mask(text, anchor.end + start..anchor.end + at, Kind::UrlCredentials, hits)
}

fn email(text: &str, anchor: Range<usize>, hits: &mut Vec<Hit>) -> Option<usize> {
    const UNIT_TYPES: &str = "service socket slice target timer mount scope device path journal conf";
    const SSH_ALGORITHM_DOMAINS: &str = "openssh.com libssh.org lysator.liu.se";
    let start = word_start(text, anchor.start, |byte| is_name_byte(byte) || byte == b'+');
    let domain = text[anchor.end..word_end(text, anchor.end, is_name_byte)].trim_end_matches(['.', '-', '_']);
    let (_, top) = domain.rsplit_once('.')?;
    let is_login = text[..start].ends_with("://") || hits.last().is_some_and(|hit| hit.range.end == anchor.start);
    let is_address = top.len() >= 2
        && top.bytes().all(|byte| byte.is_ascii_alphabetic())
        && !listed(UNIT_TYPES, top)
        && !listed(SSH_ALGORITHM_DOMAINS, domain)
        && !matches!(&text[start..anchor.start], "" | "git");
    (is_address && !is_login).then(|| mask(text, start..anchor.end + domain.len(), Kind::Email, hits))?
}

fn is_token_byte(byte: u8) -> bool {
    is_name_byte(byte) || is_base64_byte(byte) || byte == b'~'
}

fn authorization(text: &str, anchor: Range<usize>, hits: &mut Vec<Hit>) -> Option<usize> {
    let range = anchor.end..run_end(text, anchor.end, |byte| is_token_byte(byte) || byte == b':');
    let is_header = text[..anchor.start].trim_end_matches([' ', ':', '"', '\\', '[']).ends_with("uthorization");
    (is_header || looks_random(&text[range.clone()])).then(|| mask(text, range, Kind::Token, hits))?
}

/// kubeadm prints the key on the next line.
fn printed_certificate_key(text: &str, anchor: Range<usize>, hits: &mut Vec<Hit>) -> Option<usize> {
    let rest = ahead(text, anchor.end, COMMAND_BYTES);
    let key = rest.split(|c: char| !c.is_ascii_hexdigit()).find(|run| run.len() >= 64)?;
    let start = anchor.end + rest.find(key)?;
    mask(text, start..start + key.len(), Kind::CertificateKey, hits)
}

fn prefixed(text: &str, anchor: Range<usize>, kind: Kind, hits: &mut Vec<Hit>) -> Option<usize> {
    if !starts_word(text, anchor.start) || text[..anchor.start].ends_with('+') {
        return None;
    }
    let prefix = &text[anchor.clone()];
    let end = run_end(text, anchor.end, |byte| is_name_byte(byte) || prefix == "K10" && byte == b':');
    let token = text[anchor.start..end].trim_end_matches(['.', ':']);
    let is_token = match prefix {
        "eyJ" => token.matches('.').count() >= 1 && token.len() >= 30,
        "K10" => token.contains("::"),
        "AKIA" | "ASIA" => token.len() == 20,
        _ => token.len() >= prefix.len() + 12,
    };
    if is_token {
        mask(text, anchor.start..anchor.start + token.len(), kind, hits);
    }
    Some(end)
}

fn password_hash(text: &str, anchor: Range<usize>, hits: &mut Vec<Hit>) -> Option<usize> {
    let end = run_end(text, anchor.end, |byte| is_token_byte(byte) || byte == b'$');
    (end - anchor.end >= 20).then(|| mask(text, anchor.start..end, Kind::Password, hits))?
}

/// One word of a shell command, without its quotes.
fn argument(text: &str, from: usize) -> Range<usize> {
    let start = word_end(text, past_blanks(text, from), |byte| matches!(byte, b'\\' | b'"' | b'\''));
    let is_quoted = text[..start].ends_with(['"', '\'']);
    let is_part = |byte| (byte > b' ' || is_quoted && byte == b' ') && !matches!(byte, b'"' | b'\'' | b'\\');
    start..run_end(text, start, is_part)
}

fn password_option(text: &str, anchor: Range<usize>, hits: &mut Vec<Hit>) -> Option<usize> {
    let command = ahead(text, anchor.end - 1, COMMAND_BYTES).lines().next()?;
    let options = command.split(" ssh ").next()?;
    mask(text, argument(text, anchor.end + options.find(" -p")? + 2), Kind::Password, hits)
}

fn after_colon(text: &str, pair: Range<usize>, hits: &mut Vec<Hit>) -> Option<usize> {
    let (user, password) = text[pair.clone()].split_once(':')?;
    let is_login = user.bytes().all(|byte| is_name_byte(byte) || byte == b'@') && user.contains(char::is_alphabetic);
    let is_pair = is_login && user != "system" && user != password && !password.starts_with([' ', '/']);
    is_pair.then(|| mask(text, pair.end - password.len()..pair.end, Kind::Password, hits))?
}

fn user_and_password(text: &str, anchor: Range<usize>, hits: &mut Vec<Hit>) -> Option<usize> {
    after_colon(text, argument(text, anchor.end), hits)
}

/// `echo user:password | chpasswd`, and cloud-init's list of such pairs.
fn chpasswd(text: &str, anchor: Range<usize>, hits: &mut Vec<Hit>) -> Option<usize> {
    if let Some(indent) = indent_before(text, anchor.start) {
        let mut read_to = None;
        for line in indented_lines(text, anchor.end, indent) {
            let pair = text[line.clone()].trim_start_matches(['-', ' ', '"', '\'']);
            let start = line.end - pair.len();
            after_colon(text, start..start + pair.trim_end_matches(['"', '\'']).len(), hits);
            read_to = Some(line.end);
        }
        return read_to;
    }
    let command = word_start(text, anchor.start, |byte| byte.is_ascii_graphic() || byte == b' ');
    after_colon(text, argument(text, command + text[command..anchor.start].rfind("echo ")? + "echo".len()), hits)
}

/// Every value under a Secret's `data` or `stringData`, which kubectl prints before the `kind`.
fn secret_manifest(text: &str, anchor: Range<usize>, hits: &mut Vec<Hit>) -> Option<usize> {
    let indent = indent_before(text, anchor.start).filter(|_| !text[anchor.end..].starts_with(char::is_alphabetic))?;
    let is_in_document = |line: &&str| {
        let depth = line.len() - line.trim_start().len();
        line.trim().is_empty() || depth >= indent && !line.starts_with("---") && !line.trim_start().starts_with("kind:")
    };
    let line_start = anchor.start - indent;
    let above: usize = text[..line_start].split_inclusive('\n').rev().take_while(is_in_document).map(str::len).sum();
    let below = text[line_start..].split_inclusive('\n');
    let end =
        line_start + below.clone().take(1).chain(below.skip(1).take_while(is_in_document)).map(str::len).sum::<usize>();
    for (offset, _) in text[line_start - above..end].match_indices("ata:") {
        let colon = line_start - above + offset + "ata".len();
        let key = word_start(text, colon, is_name_byte);
        if matches!(&text[key..colon], "data" | "stringData") && indent_before(text, key) == Some(indent) {
            secret_values(text, indented_lines(text, colon, indent), hits);
        }
    }
    Some(end)
}

fn secret_values(text: &str, lines: impl Iterator<Item = Range<usize>>, hits: &mut Vec<Hit>) {
    let mut key_indent = None;
    for line in lines {
        let indent = indent_before(text, line.start);
        let is_key = *key_indent.get_or_insert(indent) == indent;
        let value = if is_key {
            text[line.clone()].split_once(": ").map_or("", |(_, value)| value)
        } else {
            &text[line.clone()]
        };
        let start = line.end - value.trim_start_matches([' ', '"', '\'']).len();
        let end = line_end(text, start).min(start + text[start..line.end].trim_end_matches(['"', '\'']).len());
        if !(is_key && value.starts_with(['|', '>'])) {
            mask(text, start..end, Kind::SecretData, hits);
        }
    }
}

/// A kubeadm token, `abcdef.0123456789abcdef`, whose second half is `secret`.
pub(super) fn join_token(text: &str, secret: Range<usize>) -> Option<[Hit; 2]> {
    let dot = secret.start.checked_sub(1).filter(|&dot| secret.len() == 16 && text.as_bytes()[dot] == b'.')?;
    let id = word_start(text, dot, |byte| byte.is_ascii_alphanumeric())..dot;
    let token = &text[id.start..secret.end];
    let is_token = id.len() == 6 && !token.contains(char::is_uppercase) && token.contains(char::is_numeric);
    // An event is named after its object and the time in hexadecimal.
    let is_event = text[secret.clone()].starts_with('1') && text[secret.clone()].bytes().all(|b| b.is_ascii_hexdigit());
    (is_token && !is_event).then_some([id, secret].map(|range| Hit { range, kind: Kind::JoinToken }))
}
