//! Makes C and C++ mean to the page's clang what they mean to the judge's g++.

use super::code::{Code, NUMBER_TYPES};
use super::edit::{Edit, edited};
use super::language::ProgrammingLanguage;
use super::outline::{Outline, Statement};
use super::tokens::{Token, TokenKind, tokens};

pub fn for_browser(source: &str, language: ProgrammingLanguage) -> String {
    if !language.is_c_or_cpp() {
        return source.into();
    }
    let tokens = tokens(source, language);
    let mut edits: Vec<Edit> = (0..tokens.len()).filter_map(|at| widened(&tokens, at)).collect();
    if let Ok(code) = Code::new(source, language) {
        edits.extend(
            Outline::of(&code).statements.iter().filter_map(|it| cleared_by_call(&code, it)),
        );
    }
    edited(source, edits)
}

/// Clang checks an index only where a cell's value is used, and not where `scanf` or `cin` is handed
/// the cell. So the value is fetched first.
pub fn with_input_checked(source: &str, language: ProgrammingLanguage) -> String {
    let Ok(code) = Code::new(source, language) else { return source.into() };
    let (mut edits, mut is_reading) = (Vec::new(), false);
    for at in code.program.clone() {
        is_reading = code.reads_input(&(at..at + 1)) || is_reading && code.text(at) != ";";
        let is_handed =
            code.before(at) == ">>" || code.before(at) == "&" && code.before(at - 1) == ",";
        if !is_reading || !is_handed || !code.is_name(at) || code.text(at + 1) != "[" {
            continue;
        }
        let mut indices = std::iter::successors(Some(at + 1), |&bracket| Some(code.next(bracket)));
        let end = indices.find(|&next| code.text(next) != "[").unwrap_or(at + 1);
        if [",", ")", ";", ">>"].contains(&code.text(end))
            && !code.holds(&(at..end), &["++", "--", "("])
        {
            let cell: Vec<&str> = (at..end).map(|at| code.text(at)).collect();
            let fetch = format!("(({{ __auto_type sand_cell = {}; }}), ", cell.join(" "));
            let first = code.tokens[at - usize::from(code.before(at) == "&")];
            edits.extend([
                Edit::insert(first.start, fetch),
                Edit::insert(code.tokens[end - 1].range().end, ")"),
            ]);
        }
    }
    edited(source, edits)
}

/// In wasm a `long` has 32 bits, and on the judge 64.
fn widened(tokens: &[Token], index: usize) -> Option<Edit> {
    let Token { kind, text, .. } = tokens[index];
    let neighbours = [index.wrapping_sub(1), index + 1].map(|at| tokens.get(at).map(|it| it.text));
    let is_alone = !neighbours.iter().any(|word| matches!(word, Some("long" | "double")));
    let wider = match kind {
        TokenKind::Word if text == "long" && is_alone => "long long".into(),
        TokenKind::Word if ["LONG_MAX", "LONG_MIN"].contains(&text) => format!("L{text}"),
        TokenKind::Number if !text.contains('.') && text.matches(['l', 'L']).count() == 1 => {
            text.replace(['l', 'L'], "LL")
        }
        // To the judge's library, Visual Studio's `%I64d` is a number in 64 columns.
        TokenKind::Text if text.contains("%I64") => text.replace("%I64", "%64"),
        TokenKind::Text if text.contains("%l") => {
            text.replace("%ld", "%lld").replace("%li", "%lli").replace("%lu", "%llu")
        }
        _ => return None,
    };
    Some(Edit::replace(tokens[index].range(), wider))
}

/// g++ takes `int a[n][n] = {0};` with a variable `n`. For clang, the array is cleared by a call.
fn cleared_by_call(code: &Code, Statement { span, context, .. }: &Statement) -> Option<Edit> {
    let (bracket, equals) =
        (code.find(span, &["["]).filter(|&at| at > span.start + 1)?, code.find(span, &["="])?);
    let is_local = context.function.is_some() && code.before(span.start) != "(";
    let is_of_numbers = (span.start..bracket - 1)
        .all(|at| NUMBER_TYPES.contains(&code.text(at)) || code.text(at) == "bool");
    let has_named_length =
        (bracket..equals).any(|at| code.is_name(at)) && code.text(bracket + 1) != "]";
    let is_zeros =
        (equals + 1..span.end).all(|at| ["{", "}", ",", "0", "false"].contains(&code.text(at)));
    let (first, last, name) =
        (code.tokens[equals], code.tokens[span.end - 1], code.before(bracket));
    let is_list = last.text == "}" && first.line == last.line;
    (is_local && is_of_numbers && has_named_length && is_zeros && is_list).then(|| {
        Edit::replace(
            first.start..last.range().end,
            format!("; __builtin_memset({name}, 0, sizeof {name})"),
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cpp(source: &str) -> String {
        for_browser(source, ProgrammingLanguage::Cpp)
    }

    #[test]
    fn only_a_lone_long_is_widened() {
        assert_eq!(
            cpp(r#"long a = 1L; long long b = 2LL; long double c; printf("%ld", a);"#),
            r#"long long a = 1LL; long long b = 2LL; long double c; printf("%lld", a);"#
        );
    }

    #[test]
    fn a_cell_that_is_read_into_is_fetched_first_unless_that_has_an_effect() {
        let checked = |source| with_input_checked(source, ProgrammingLanguage::Cpp);
        assert_eq!(
            checked("cin >> a[i];"),
            "cin >> (({ __auto_type sand_cell = a [ i ]; }), a[i]);"
        );
        for kept in ["cin >> a[i++];", "sort(&a[0], &a[n]);"] {
            assert_eq!(checked(kept), kept);
        }
    }

    #[test]
    fn only_a_local_array_with_a_named_length_is_cleared_by_a_call() {
        assert_eq!(
            cpp("void f() { int a[n][n] = {{0,}}; }"),
            "void f() { int a[n][n] ; __builtin_memset(a, 0, sizeof a); }"
        );
        for kept in ["int a[N] = {0};", "void f() { int a[N] = {0, 1}; static int b[N] = {0}; }"] {
            assert_eq!(cpp(kept), kept);
        }
    }
}
