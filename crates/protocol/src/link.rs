//! Where a server is, and the links to its rooms and tournaments.

use std::fmt;

use serde::{Deserialize, Serialize};

/// 128 bits that nobody can guess, in hexadecimal: the name of a room, or the secret of a seat.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Key(pub [u8; 16]);

impl Key {
    /// In either case.
    pub fn parse(digits: &str) -> Option<Self> {
        let is_whole = digits.len() == 32 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        u128::from_str_radix(digits, 16)
            .ok()
            .filter(|_| is_whole)
            .map(|key| Self(key.to_be_bytes()))
    }

    /// In groups of four, for a person to copy.
    pub fn as_code(self) -> String {
        let digits = self.to_string();
        Vec::from_iter((0..32).step_by(4).map(|at| &digits[at..at + 4])).join("-")
    }

    /// As a person copies one: with any spaces and dashes, in full width, and with O for 0 or l for 1.
    pub fn from_code(code: &str) -> Option<Self> {
        let narrow = |mark: char| match mark {
            '０'..='ｚ' => char::from_u32(mark as u32 - 0xFEE0).unwrap_or(mark),
            _ => mark,
        };
        let digits = String::from_iter(code.chars().map(narrow).filter(|it| it.is_alphanumeric()));
        Self::parse(&digits.replace(['o', 'O'], "0").replace(['l', 'I'], "1"))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", u128::from_be_bytes(self.0))
    }
}

/// So that none gets into a log or a crash report.
impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key(..)")
    }
}

impl TryFrom<String> for Key {
    type Error = &'static str;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        Self::parse(&digits).ok_or("a key is 32 hexadecimal digits")
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.to_string()
    }
}

/// The address of a server's page, such as `https://example.org/play`, with no slash at its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Address(String);

impl Address {
    /// As people type or copy one. With no scheme it is `http`, and any query is dropped.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().split(['?', '#']).next()?;
        let (scheme, rest) = text.split_once("://").unwrap_or(("http", text));
        let scheme = match &*scheme.to_ascii_lowercase() {
            "http" | "ws" => "http",
            "https" | "wss" => "https",
            _ => return None,
        };
        let rest = rest.strip_suffix("/index.html").unwrap_or(rest).trim_end_matches('/');
        let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let usual_port = if scheme == "http" { ":80" } else { ":443" };
        let host = host.strip_suffix(usual_port).unwrap_or(host).to_ascii_lowercase();
        let is_plain = |mark: char| mark.is_ascii_alphanumeric() || "-._~:[]/%".contains(mark);
        let is_sound = !host.is_empty() && rest.len() <= 500 && rest.chars().all(is_plain);
        is_sound.then(|| Self(format!("{scheme}://{host}{path}")))
    }

    /// Its scheme, host and port, as a browser names them.
    pub fn origin(&self) -> &str {
        self.0.match_indices('/').nth(2).map_or(&self.0, |(path, _)| &self.0[..path])
    }

    /// Of its WebSocket.
    pub fn socket(&self) -> String {
        format!("{}/socket", self.0.replacen("http", "ws", 1))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl TryFrom<String> for Address {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("that is no http or https address")
    }
}

/// The page's address with `?room=KEY`, `?watch=KEY` or `?tournament=KEY`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// Where it leads.
    pub server: Address,
    /// Of the room or the tournament.
    pub key: Key,
    /// What kind of key that is.
    pub door: Door,
}

/// What a link opens. Between a room's two, the server goes by the key alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    /// A room, to play in.
    Room,
    /// A room, to watch.
    Watch,
    /// A tournament, for both.
    Tournament,
}

impl Door {
    /// Each kind.
    pub const ALL: [Self; 3] = [Self::Room, Self::Watch, Self::Tournament];

    /// In a query.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Room => "room",
            Self::Watch => "watch",
            Self::Tournament => "tournament",
        }
    }
}

impl Link {
    /// Finds one in a message, with whatever a chat program has put round it.
    pub fn find(text: &str) -> Option<Self> {
        let is_apart = |mark: char| !mark.is_ascii_graphic() || "<>\"'()".contains(mark);
        text.split(is_apart).find_map(|word| {
            let (page, query) = word.split_once('?')?;
            let scheme =
                page.to_ascii_lowercase().rfind("http").filter(|&at| page[at..].contains("://"));
            Self::of_query(Address::parse(&page[scheme.unwrap_or(0)..])?, query)
        })
    }

    /// What `query` names on that server, if anything.
    pub fn of_query(server: Address, query: &str) -> Option<Self> {
        let (key, door) = query.split(['?', '&', ';', '#']).find_map(|pair| {
            let (name, digits) = pair.split_once('=')?;
            let key =
                Key::parse(digits.trim_end_matches(|mark: char| mark.is_ascii_punctuation()))?;
            Some((key, Door::ALL.into_iter().find(|door| door.name() == name)?))
        })?;
        Some(Self { server, key, door })
    }

    /// The part after the question mark.
    pub fn query(&self) -> String {
        format!("{}={}", self.door.name(), self.key)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/?{}", self.server, self.query())
    }
}

#[test]
fn a_link_is_found_as_people_pass_it_on() {
    let key = "0123456789abcdef0123456789abcdef";
    let link = format!("https://example.org/play/?room={key}");
    for text in [
        format!("  {link}\r\n"),
        format!("Come and play? <{link}>."),
        format!("来下棋：{link}。"),
        format!("[here]({link})"),
        format!("link:{link}, now!"),
        format!(
            "HTTPS://Example.org:443/play/index.html?lang=en&amp;room={}&ref=x",
            key.to_uppercase()
        ),
    ] {
        assert_eq!(Link::find(&text).map(|link| link.to_string()).as_ref(), Some(&link), "{text}");
    }
    let bare = Link::find(&format!("192.168.1.5:4545/?watch={key}")).unwrap();
    assert_eq!(
        (bare.server.socket().as_str(), bare.door),
        ("ws://192.168.1.5:4545/socket", Door::Watch)
    );
    assert_eq!(Link::find(&link).unwrap().server.origin(), "https://example.org");
    for text in
        [&link[..link.len() - 1], &link.replace("https", "file"), &link.replace("example", "a@b")]
    {
        assert_eq!(Link::find(text), None, "{text}");
    }
}

#[test]
fn a_code_is_read_as_people_copy_it() {
    let key = Key::parse("0123456789abcdef0123456789abcdef").unwrap();
    assert_eq!(key.as_code(), "0123-4567-89ab-cdef-0123-4567-89ab-cdef");
    for code in [
        " Ol23 4567 89AB CDEF 0123–4567－89ab-cdef.\r\n",
        "０１２３４５６７８９ａｂｃｄｅｆ0123456789abcdef",
    ] {
        assert_eq!(Key::from_code(code), Some(key), "{code}");
    }
    assert_eq!(Key::from_code(&key.as_code()[1..]), None);
}
