//! Leaves out the code that the judge's preprocessor leaves out, as between `#if 0` and `#endif`.

use super::language::ProgrammingLanguage;
use super::tokens::{Token, TokenKind, tokens};
use std::collections::HashMap;

/// What the judge defines with `-D`.
pub const JUDGE_MACROS: [&str; 2] = ["ONLINE_JUDGE", "BOJ"];
/// What its compiler defines, as far as students ask about it.
const COMPILER_MACROS: [&str; 5] = ["__linux__", "__unix__", "__GNUC__", "__x86_64__", "__STDC__"];
/// No solution nests a condition's brackets deeper, and the limit bounds the recursion.
const MAX_DEPTH: usize = 20;

type Macros<'a> = HashMap<&'a str, i64>;

/// One `#if` with its `#elif`s and its `#else`.
struct Chain {
    /// Whether a branch has been chosen, or the whole chain lies in code that is left out.
    is_settled: bool,
    is_kept: bool,
}

/// The tokens that the judge compiles. `#define` and `#include` are among them, and `#if` is not.
pub fn compiled_tokens(source: &str, language: ProgrammingLanguage) -> Vec<Token<'_>> {
    let all = tokens(source, language);
    if !language.is_c_or_cpp() {
        return all;
    }
    let mut macros: Macros = JUDGE_MACROS.into_iter().chain(COMPILER_MACROS).zip([1; 7]).collect();
    macros.extend((language == ProgrammingLanguage::Cpp).then_some(("__cplusplus", 202_002)));
    let (mut kept, mut chains, mut rest) = (Vec::new(), Vec::<Chain>::new(), &all[..]);
    while let Some(first) = rest.first() {
        let piece;
        (piece, rest) = rest.split_at(if first.text == "#" { directive_length(rest) } else { 1 });
        let is_kept = chains.last().is_none_or(|chain| chain.is_kept);
        let (keyword, operands) = (piece.get(1).map_or("", |it| it.text), piece.get(2..));
        let operands = operands.unwrap_or_default();
        match keyword {
            "if" | "ifdef" | "ifndef" => {
                let holds = is_kept && holds(keyword, operands, &macros);
                chains.push(Chain { is_settled: holds || !is_kept, is_kept: holds });
            }
            "elif" | "else" => {
                if let Some(chain) = chains.last_mut() {
                    chain.is_kept = !chain.is_settled && holds(keyword, operands, &macros);
                    chain.is_settled |= chain.is_kept;
                }
            }
            "endif" => drop(chains.pop()),
            _ if is_kept => {
                match (keyword, operands) {
                    ("define", [name, value @ ..]) => {
                        macros.insert(name.text, evaluate(value, &macros, 0));
                    }
                    ("undef", [name, ..]) => drop(macros.remove(name.text)),
                    _ => {}
                }
                kept.extend(piece);
            }
            _ => {}
        }
    }
    kept
}

/// A directive ends with its line, unless that ends in a backslash.
pub fn directive_length(tokens: &[Token]) -> usize {
    let goes_on = |pair: &&[Token]| pair[0].line == pair[1].line || pair[0].text == "\\";
    1 + tokens.windows(2).take_while(goes_on).count()
}

fn holds(keyword: &str, operands: &[Token], macros: &Macros) -> bool {
    let is_defined = operands.first().is_some_and(|name| macros.contains_key(name.text));
    match keyword {
        "ifdef" => is_defined,
        "ifndef" => !is_defined,
        "else" => true,
        _ => evaluate(operands, macros, 0) != 0,
    }
}

/// Knows logic, comparisons and `defined`. Anything else is 0, as an unknown name is.
fn evaluate(tokens: &[Token], macros: &Macros, depth: usize) -> i64 {
    if depth > MAX_DEPTH {
        return 0;
    }
    let value = |part: &[Token]| evaluate(part, macros, depth + 1);
    for operators in [&["||"][..], &["&&"], &["==", "!=", "<", "<=", ">", ">="]] {
        let Some(at) = outside_brackets(tokens, operators) else { continue };
        let (left, right) = (value(&tokens[..at]), value(&tokens[at + 1..]));
        return i64::from(match tokens[at].text {
            "||" => left != 0 || right != 0,
            "&&" => left != 0 && right != 0,
            "==" => left == right,
            "!=" => left != right,
            "<" => left < right,
            "<=" => left <= right,
            ">" => left > right,
            _ => left >= right,
        });
    }
    match tokens {
        [Token { text: "!", .. }, operand @ ..] => i64::from(value(operand) == 0),
        [Token { text: "(", .. }, inside @ .., _] => value(inside),
        [Token { text: "defined", .. }, name] | [Token { text: "defined", .. }, _, name, _] => {
            i64::from(macros.contains_key(name.text))
        }
        [Token { text: "true", .. }] => 1,
        [Token { kind: TokenKind::Number, text, .. }] => {
            text.trim_end_matches(char::is_alphabetic).parse().unwrap_or(0)
        }
        [name] => macros.get(name.text).copied().unwrap_or(0),
        _ => 0,
    }
}

fn outside_brackets(tokens: &[Token], operators: &[&str]) -> Option<usize> {
    let mut depth = 0;
    tokens.iter().position(|token| {
        depth += i32::from(token.text == "(") - i32::from(token.text == ")");
        depth == 0 && operators.contains(&token.text)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(source: &str) -> String {
        compiled_tokens(source, ProgrammingLanguage::Cpp).iter().map(|it| it.text).collect()
    }

    #[test]
    fn one_branch_of_a_chain_is_kept() {
        assert_eq!(kept("#if 0\na\n#elif defined(BOJ)\nb\n#else\nc\n#endif\nd"), "bd");
        assert_eq!(kept("#ifdef _MSC_VER\n#if 1\na\n#else\nb\n#endif\n#endif\nc"), "c");
        assert_eq!(kept("#ifndef ONLINE_JUDGE\na\n#else\nb\n#endif"), "b");
    }

    #[test]
    fn a_source_may_define_its_own_switches() {
        let source = "#define LEVEL 2\n#if !(LEVEL < 2 || defined X) && __cplusplus >= 201103L\na";
        assert_eq!(kept(source), "#defineLEVEL2a");
    }
}
