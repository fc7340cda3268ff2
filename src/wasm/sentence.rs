//! The reader's words for the page, which can change its language without reading again.

use crate::input::{InputError, Warning};
use crate::language::Language;

#[derive(serde::Serialize, tsify::Tsify)]
pub struct Sentence {
    en: String,
    ko: String,
}

impl Sentence {
    /// The command line's English is a clause, which follows "error:".
    fn new(say: impl Fn(Language) -> String) -> Self {
        let mut en = say(Language::En) + ".";
        if let Some(first) = en.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        Self { en, ko: say(Language::Ko) }
    }
}

impl From<&InputError> for Sentence {
    fn from(error: &InputError) -> Self {
        let has_place = error.line > 1 || !error.before.is_empty() || !error.after.is_empty();
        Self::new(
            |language| if has_place { error.say(language) } else { error.cause.say(language) },
        )
    }
}

impl From<&Warning> for Sentence {
    fn from(warning: &Warning) -> Self {
        Self::new(|language| warning.say(language))
    }
}
