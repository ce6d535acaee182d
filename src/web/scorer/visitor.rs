//! What the scorer remembers of a phone, in cookies so that it works without the script.

use crate::base::language::Language;
use crate::game::PlayerId;
use crate::web::exchange::{self, Request, Response};

const PHONE: &str = "phone";
const LANGUAGE: &str = "language";
const PLAYER: &str = "player";
const LONGEST_PHONE_ID: usize = 16;

pub struct Visitor<'a> {
    /// Random, and only for telling one phone from another.
    pub phone: Option<&'a str>,
    /// The code of the language that they chose, which overrides the one in the address.
    pub language: Option<&'a str>,
    /// Who they said they are, on this evening.
    pub player: Option<PlayerId>,
}

impl<'a> Visitor<'a> {
    pub fn of(request: &'a Request, evening_id: u32) -> Self {
        Self {
            phone: exchange::cookie(request, PHONE).filter(|id| id.len() <= LONGEST_PHONE_ID),
            language: chosen_language(request),
            player: exchange::cookie(request, PLAYER)
                .and_then(|cookie| player_in(cookie, evening_id)),
        }
    }
}

pub fn chosen_language(request: &Request) -> Option<&str> {
    exchange::cookie(request, LANGUAGE)
}

fn player_in(cookie: &str, evening_id: u32) -> Option<PlayerId> {
    let (own_evening_id, letter) = cookie.split_once('-')?;
    if own_evening_id.parse() == Ok(evening_id) {
        PlayerId::from_letter(letter)
    } else {
        None
    }
}

pub fn remember_phone(response: &mut Response, base: &str, random: u32) {
    exchange::set_cookie(response, PHONE, &random.to_string(), base);
}

pub fn remember_language(response: &mut Response, base: &str, language: &Language) {
    exchange::set_cookie(response, LANGUAGE, &language.to_string(), base);
}

pub fn remember_player(response: &mut Response, base: &str, evening_id: u32, player: PlayerId) {
    exchange::set_cookie(response, PLAYER, &format!("{evening_id}-{player}"), base);
}
