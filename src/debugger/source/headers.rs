//! Finds a name whose header a C++ source forgets. The page's library declares it all the same,
//! through another header, and the judge's does not.

use super::conditionals::compiled_tokens;
use super::language::ProgrammingLanguage;
use super::tokens::{Token, TokenKind};

/// Each header's other names, and what students use from it.
pub const NEEDED_HEADERS: [(&[&str], &[&str]); 5] = [
    (&["algorithm"], &["sort", "reverse", "rotate", "min_element", "max_element"]),
    (&["numeric"], &["accumulate"]),
    (&["cstring", "string.h", "memory.h"], &["memset", "memcpy", "memmove", "strlen", "strcmp"]),
    (&["cmath", "math.h"], &["floor", "ceil", "round", "trunc", "sqrt", "pow"]),
    (&["climits", "limits.h"], &["INT_MAX", "INT_MIN", "LLONG_MAX"]),
];
/// In g++'s library, none of these or of those brings in another of those. A test holds that.
pub const PLAIN_HEADERS: [&str; 14] = [
    "array", "cstdio", "cstdlib", "deque", "iostream", "map", "queue", "set", "stack", "stdio.h",
    "stdlib.h", "string", "utility", "vector",
];

pub struct ForgottenHeader {
    pub header: &'static str,
    pub name: String,
    pub line: usize,
}

/// Finds none if the source has any header of which we do not know what it brings in.
pub fn forgotten_header(source: &str) -> Option<ForgottenHeader> {
    let tokens = compiled_tokens(source, ProgrammingLanguage::Cpp);
    let included = tokens.windows(3).filter(|it| it[0].text == "#" && it[1].text == "include");
    let included: Vec<&str> = included
        .map(|it| source[it[2].start + 1..].split(['>', '"']).next().unwrap_or_default().trim())
        .collect();
    let is_known = |header: &&str| {
        PLAIN_HEADERS.contains(header) || NEEDED_HEADERS.iter().any(|(all, _)| all.contains(header))
    };
    let mut absent =
        NEEDED_HEADERS.iter().filter(|(all, _)| !all.iter().any(|it| included.contains(it)));
    let forgotten = absent.find_map(|(headers, names)| {
        let used = names.iter().find_map(|name| use_from_library(&tokens, name))?;
        Some(ForgottenHeader { header: headers[0], name: used.text.into(), line: used.line })
    });
    forgotten.filter(|_| included.iter().all(is_known))
}

/// The first mention of a name, if that is a use and not the source's own declaration.
fn use_from_library<'a>(tokens: &[Token<'a>], name: &str) -> Option<Token<'a>> {
    let [before, token, after] = *tokens.windows(3).find(|it| it[1].text == name)? else {
        return None;
    };
    let is_declared = before.kind == TokenKind::Word && !["return", "else"].contains(&before.text);
    let is_constant = name.starts_with(char::is_uppercase) && after.text != "=";
    (!is_declared && before.text != "." && (after.text == "(" || is_constant)).then_some(token)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_name_from_a_header_that_is_surely_absent_counts() {
        let line = |source: &str| forgotten_header(source).map(|it| it.line);
        assert_eq!(line("#include <iostream>\nint main() {\nmemset(a, 0, 4); }"), Some(3));
        for fine in [
            "#include <string.h>\nint main() { memset(a, 0, 4); }",
            "#include <bits/stdc++.h>\nint main() { memset(a, 0, 4); }",
            "#include <iostream>\nint round(int a); int main() { round(1); }",
            "#include <iostream>\nint n, round = 0;",
        ] {
            assert_eq!(line(fine), None, "{fine}");
        }
    }
}
