//! Finds the entry of a table in the source that some indices lead to.

use super::log::number_for;
use crate::debugger::source::{Code, Span};

/// Follows the indices in `path` into a table that is written out in the source. It returns the
/// entry that they lead to, and the indices that are left once the source spells out no more.
pub fn table_entry(code: &Code, whole: &Span, path: &[i64]) -> (Span, Vec<i64>) {
    let (mut span, mut rest) = (whole.clone(), path.to_vec());
    while let Some(&index) = rest.first() {
        let arguments = code.items(&code.inside(span.start + 1));
        let is_call = code.is_group(&(span.start + 1..span.end));
        span = match (code.text(span.start), rest.get(1)) {
            ("zip", Some(&part)) if is_call && arguments.len() > 1 => {
                rest.remove(1);
                pick(&arguments, part)
            }
            ("enumerate", Some(1)) if is_call && !arguments.is_empty() => {
                rest.remove(1);
                arguments[0].clone()
            }
            _ => {
                let Some(items) = items(code, &span) else { break };
                rest.remove(0);
                keyed(code, &items, index).unwrap_or_else(|| pick(&items, index))
            }
        };
    }
    // C lets a table of rows be written as one long list.
    let is_flat = !rest.is_empty() && span.clone().all(|at| !code.is_name(at));
    if is_flat { (whole.clone(), Vec::new()) } else { (span, rest) }
}

/// C fills the rows that a table does not spell out with zeros. If the first of some indices leads to such a row,
/// this is the last one that is there.
pub fn row_before_gap(code: &Code, table: &Span, path: &[i64]) -> Option<Span> {
    let is_braced = |span: &Span| code.text(span.start) == "{" && code.is_group(span);
    if !code.language.is_c_or_cpp() || !is_braced(table) {
        return None;
    }
    let mut rows = code.items(&code.inside(table.start));
    let is_past_end = *path.first()? >= rows.len() as i64;
    rows.pop().filter(|row| is_past_end && is_braced(row))
}

/// If an expression maps one list to another, as `[f(x) for x in items]` does, those items.
pub fn mapped_items(code: &Code, span: &Span) -> Option<Span> {
    let inside = code.is_group(span).then(|| code.inside(span.start))?;
    let [_, clause] = &code.split(&inside, "for")[..] else { return None };
    Some(code.find(clause, &["in"])? + 1..clause.end)
}

/// The item at an index, which wraps round. A loop's turns are counted over the whole run, and
/// Python counts negative indices from the end.
fn pick(items: &[Span], index: i64) -> Span {
    items[index.rem_euclid(items.len() as i64) as usize].clone()
}

fn keyed(code: &Code, items: &[Span], index: i64) -> Option<Span> {
    let has_key = |item: &&Span| {
        let key = code.text(item.start);
        let number = key.parse().unwrap_or_else(|_| number_for(key.trim_matches(['"', '\''])));
        code.text(item.start + 1) == ":" && number == index
    };
    items.iter().find(has_key).map(|item| item.start + 2..item.end)
}

fn items(code: &Code, span: &Span) -> Option<Vec<Span>> {
    let list = match code.top_level(span).last()? {
        _ if code.find(span, &[","]).is_some() => span.clone(),
        // Java says `new int[] {…}`.
        last if code.is_group(span) || code.text(last) == "{" => code.inside(last),
        _ => return None,
    };
    let items = code.items(&list);
    (items.len() > 1 && code.find(&list, &["for"]).is_none()).then_some(items)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::debugger::source::ProgrammingLanguage::{self, Java, Python};

    fn entry(table: &str, language: ProgrammingLanguage, path: &[i64]) -> (String, Vec<i64>) {
        let code = Code::new(table, language).unwrap();
        let (span, rest) = table_entry(&code, &code.program, path);
        (span.map(|at| code.text(at)).collect(), rest)
    }

    #[test]
    fn indices_lead_to_one_entry() {
        assert_eq!(entry("[(0, -1), (1, 0)]", Python, &[0, -1]), ("-1".into(), vec![]));
        assert_eq!(entry("new int[][] {{1, 2}, {3, 4}}", Java, &[1, 0]), ("3".into(), vec![]));
        assert_eq!(entry("{7: [5, 6], 2: [8, 9]}", Python, &[2, 1]), ("9".into(), vec![]));
    }

    #[test]
    fn a_name_takes_the_rest_of_the_path() {
        assert_eq!(entry("[left, down]", Python, &[1, 4]), ("down".into(), vec![4]));
        assert_eq!(entry("zip(rows, cols)", Python, &[3, 1]), ("cols".into(), vec![3]));
    }
}
