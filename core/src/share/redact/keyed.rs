//! Secrets that are known by the key or flag in front of them, in YAML, INI, JSON (escaped too), URLs and commands.

use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::dfa::DFA;

use super::scan::{
    indent_before, indented_lines, is_name_byte, line_break, line_end, listed, literals, occurrences, past_blanks,
    run_end, word_end, word_start,
};
use super::{Hit, Kind};

/// Every key in `KEY_ENDINGS` holds one of these.
static STEMS: LazyLock<DFA> = LazyLock::new(|| {
    let stems = "pass pwd secret token key auth credential cookie sig psk dockerc";
    literals(stems.split(' '), true)
});

/// How a secret's key ends, in lower case and without separators. The first that fits counts.
const KEY_ENDINGS: &[(Kind, &str)] = &[
    (Kind::CertificateKey, "certificatekey certkey"),
    (Kind::PrivateKey, "privatekey keydata tlskey cakey clientkey"),
    (Kind::PullSecret, "pullsecret dockerconfigjson dockercfg auth"),
    (Kind::CloudKey, "accesskey accesskeyid secretkey accountkey apikey subscriptionkey amzsignature amzcredential"),
    (Kind::Password, "password passwd passphrase passwordhash pass pwd"),
    (Kind::Token, "token secret secretid credential credentials cookie authkey encryptionkey licensekey sharedkey psk"),
];

/// Keys that end like a secret's and hold a setting.
const HARMLESS_ENDINGS: &str =
    "nopasswd bypass updatepassword initialclustertoken imagepullsecret tlssecret oauth certauth pwauth";

const HARMLESS_VALUES: &str = "true false yes no on off null nil none ~ omit redacted data+omitted \
    value_specified_in_no_log_parameter not_logging_password";

/// What follows `token:` or `password:` in an error chain.
const OUTCOMES: &str = "unauthorized forbidden eof required invalid expired missing empty denied failed failure error \
    timeout unknown success ok notfound";

const SYSTEM_FOLDERS: &str = "etc var home root run opt tmp usr srv mnt users path dev";

fn kind_of(key: &str) -> Option<Kind> {
    let plain: String = key.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect();
    let fits = |endings: &str| endings.split(' ').any(|ending| plain.ends_with(ending));
    if plain == "sig" {
        return Some(Kind::CloudKey);
    }
    let (kind, _) = KEY_ENDINGS.iter().find(|(_, endings)| fits(endings))?;
    (!fits(HARMLESS_ENDINGS) && key != "PASS").then_some(*kind)
}

pub(super) fn find(text: &str, hits: &mut Vec<Hit>) {
    let mut read_to = 0;
    for stem in occurrences(&*STEMS, text) {
        if stem.start() < read_to {
            continue;
        }
        read_to = run_end(text, stem.end(), is_name_byte);
        let key = word_start(text, stem.start(), is_name_byte)..read_to;
        if let Some(end) = read_value(text, key, hits) {
            read_to = end;
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    /// `key=value`, or a quoted key and a colon.
    Assignment,
    /// `key: value` at the start of a line, with its indent.
    Yaml(usize),
    /// `--key value`, or `key: value` inside a line. Sentences look like these too.
    Loose,
}

/// Returns where the value ends, if it was masked.
fn read_value(text: &str, key: Range<usize>, hits: &mut Vec<Hit>) -> Option<usize> {
    let (syntax, from) = separator(text, &key)?;
    let kind = kind_of(&text[key.clone()])?;
    let rest = &text[from..];
    if let Syntax::Yaml(indent) = syntax
        && (rest.starts_with(['|', '>']) || rest.starts_with("!vault"))
    {
        return read_block(text, from, indent, kind, hits);
    }
    let quote = opening_quote(rest);
    let start = from + quote.len();
    if is_reference(&text[start..]) {
        return None;
    }
    let end = match syntax {
        _ if !quote.is_empty() => closing_quote(text, start, quote),
        Syntax::Yaml(_) if !text[key.clone()].starts_with(char::is_uppercase) => yaml_value_end(text, start),
        _ => bare_value_end(text, start, text[..key.start].ends_with(['?', '&'])),
    };
    let value = &text[start..end];
    let is_vague = quote.is_empty() && syntax == Syntax::Loose || text[key.clone()].eq_ignore_ascii_case("auth");
    let ends_line = end == text.len() || line_break(&text[end..]).is_some();
    let is_plain_password = kind == Kind::Password && (ends_line || text[key.clone()].starts_with("--"));
    let is_plain_password = is_plain_password && !value.contains(':');
    let is_secret = !is_harmless(value)
        && !names_an_object(&text[key], value)
        && (!is_vague || looks_random(value) || is_plain_password && !listed(OUTCOMES, value.trim_end_matches('.')));
    if is_secret {
        hits.push(Hit { range: start..end, kind });
    }
    // A long value is not read twice, which keeps the search linear.
    (is_secret || value.len() > 512).then_some(end)
}

fn separator(text: &str, key: &Range<usize>) -> Option<(Syntax, usize)> {
    let quote = opening_quote(&text[key.end..]);
    let at = past_blanks(text, key.end + quote.len());
    let rest = &text[at..];
    let is_flag = text[key.clone()].starts_with("--");
    if text[..key.start].ends_with('/') || rest.starts_with("::") {
        return None;
    }
    let (syntax, end) = if rest.starts_with("=>") || rest.starts_with(":=") {
        (Syntax::Assignment, at + 2)
    } else if rest.starts_with('=') && at == key.end {
        // After `key=`, a space means that the value is empty.
        return Some((Syntax::Assignment, at + 1));
    } else if rest.starts_with('=') || rest.starts_with(':') && !quote.is_empty() && quoted_key(text, key) {
        (Syntax::Assignment, at + 1)
    } else if rest.starts_with(':') && quote.is_empty() {
        (indent_before(text, key.start).map_or(Syntax::Loose, Syntax::Yaml), at + 1)
    } else if is_flag && !quote.is_empty() && rest.starts_with(',') {
        (Syntax::Assignment, at + 1)
    } else if is_flag && quote.is_empty() && at > key.end {
        let continued = rest.strip_prefix('\\').and_then(line_break);
        (Syntax::Loose, at + continued.map_or(0, |length| length + 1))
    } else if rest.starts_with('>') && text[..key.start].ends_with('<') && closes_element(rest) {
        (Syntax::Assignment, at + 1)
    } else {
        return variable_value(text, key, at).map(|from| (Syntax::Assignment, from));
    };
    Some((syntax, past_blanks(text, end)))
}

/// Tells `"token": x` from `secret "app-token": not found`.
fn quoted_key(text: &str, key: &Range<usize>) -> bool {
    let before = word_start(text, key.start, |byte| matches!(byte, b'"' | b'\'' | b'\\' | b' '));
    let colon = run_end(text, key.end, |byte| byte != b':');
    !text[..before].ends_with(char::is_alphabetic) || !opening_quote(&text[past_blanks(text, colon + 1)..]).is_empty()
}

fn closes_element(rest: &str) -> bool {
    rest[word_end(rest, 1, |byte| byte.is_ascii_graphic() && byte != b'<')..].starts_with("</")
}

/// A container's `name: DB_PASSWORD`, with `value:` after it.
fn variable_value(text: &str, key: &Range<usize>, after: usize) -> Option<usize> {
    let is_filler = |byte: u8| byte.is_ascii_whitespace() || matches!(byte, b'"' | b'\\' | b',' | b':');
    let label = word_end(text, after, is_filler);
    let is_variable =
        text[label..].starts_with("value") && text[..word_start(text, key.start, is_filler)].ends_with("name");
    let colon = is_variable.then(|| label + "value".len()).map(|end| end + opening_quote(&text[end..]).len())?;
    text[colon..].starts_with(':').then(|| past_blanks(text, colon + 1))
}

fn read_block(text: &str, from: usize, indent: usize, kind: Kind, hits: &mut Vec<Hit>) -> Option<usize> {
    let mut lines = indented_lines(text, from, indent).peekable();
    let first = &text[lines.peek()?.clone()];
    if is_reference(first) {
        return None;
    }
    hits.extend(lines.map(|range| Hit { range, kind }));
    hits.last().map(|hit| hit.range.end)
}

/// A quotation mark with the backslashes that escape it, or nothing.
fn opening_quote(text: &str) -> &str {
    let backslashes = word_end(text, 0, |byte| byte == b'\\');
    let mark = text[backslashes..].chars().next().filter(|mark| matches!(mark, '"' | '\'' | '“' | '”' | '‘' | '’'));
    mark.map_or("", |mark| &text[..backslashes + mark.len_utf8()])
}

fn closing_quote(text: &str, start: usize, quote: &str) -> usize {
    let depth = quote.bytes().take_while(|&byte| byte == b'\\').count();
    let mut backslashes = 0;
    let mut characters = text[start..].char_indices().peekable();
    while let Some((offset, character)) = characters.next() {
        let closes = match character {
            '\n' | '\r' => return start + offset,
            '\'' if quote == "'" => characters.next_if(|&(_, next)| next == '\'').is_none(),
            '”' | '’' => !quote.is_ascii(),
            // Each level of escaping doubles the backslashes and adds one.
            _ => quote.ends_with(character) && backslashes % (2 * depth + 2) == depth,
        };
        if closes {
            return start + offset - depth.min(backslashes);
        }
        backslashes = if character == '\\' { backslashes + 1 } else { 0 };
    }
    text.len()
}

fn yaml_value_end(text: &str, start: usize) -> usize {
    let line = &text[start..line_end(text, start)];
    start + line.split(" #").next().unwrap_or(line).trim_end().len()
}

fn bare_value_end(text: &str, start: usize, is_query: bool) -> usize {
    let is_part = |byte: u8| byte > b' ' && !matches!(byte, b'"' | b'\'' | b'\\' | b'`') && !(is_query && byte == b'&');
    let ends_early =
        |(offset, byte): (usize, u8)| !is_part(byte) || text.as_bytes()[start + offset..].starts_with(b"</");
    let length = text[start..].bytes().enumerate().position(ends_early).unwrap_or(text.len() - start);
    start + text[start..start + length].trim_end_matches([',', ';', ')', '}', ']']).len()
}

/// A variable, a placeholder, or a structure whose own keys say which parts are secret.
fn is_reference(value: &str) -> bool {
    match value.as_bytes() {
        [b'{', b'{' | b'"' | b'\'' | b'\\' | b'}' | b' ' | b'\n' | b'\r', ..] | [b'{'] => true,
        [b'[', b'{' | b'"' | b'\'' | b'\\' | b']' | b' ' | b'\n' | b'\r', ..] | [b'$', b'{' | b'(', ..] => true,
        _ => ["-----BEGIN", "--", "map[", "&{", "{“"].iter().any(|start| value.starts_with(start)),
    }
}

pub(super) fn is_harmless(value: &str) -> bool {
    let is_variable = |name: &str| name.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'_');
    let folder = value.strip_prefix('/').and_then(|path| path.split('/').next());
    value.bytes().all(|byte| matches!(byte, b'*' | b'.' | b'x' | b'X' | b' '))
        || listed(HARMLESS_VALUES, value.trim_matches(['[', ']']))
        || value.starts_with('<') && value.ends_with('>')
        || value.starts_with('#') && value[1..].starts_with(' ')
        || value.strip_prefix('$').is_some_and(is_variable)
        || folder.is_some_and(|folder| listed(SYSTEM_FOLDERS, folder))
        || value.rsplit_once('.').is_some_and(|(_, extension)| listed("pem key crt json yaml yml", extension))
        || ["./", "~/", "REDACTED-"].iter().any(|start| value.starts_with(start))
}

/// `secret="kube-system/registry"` gives the name of a Secret, not what it holds.
fn names_an_object(key: &str, value: &str) -> bool {
    let is_name = value.bytes().all(|byte| is_name_byte(byte) && !byte.is_ascii_uppercase() || byte == b'/');
    key.eq_ignore_ascii_case("secret") && is_name && value.contains('/')
}

/// Unlike a word, a Go type, a field of a printed struct or the start of the next clause.
pub(super) fn looks_random(value: &str) -> bool {
    let has_digit = value.contains(|c: char| c.is_ascii_digit());
    let capitals = value.chars().filter(char::is_ascii_uppercase).count();
    let is_mixed = capitals * 4 > value.len() && capitals < value.len();
    let is_clause = value.ends_with(':') || value.contains("://") || value.starts_with(['*', '(']);
    value.len() >= 6 && !is_clause && (has_digit || is_mixed || value.contains(['!', '@', '#', '$', '%']))
}
