//! Outlines Python.

use super::{Context, Form, Function, Outline, Piece};
use crate::debugger::source::code::{Code, Span};

const HEADERS: [&str; 11] =
    ["if", "elif", "else", "while", "for", "def", "class", "try", "except", "finally", "with"];

/// A header whose block is open.
struct Block {
    indent: usize,
    context: Context,
    piece: usize,
    first_token: usize,
}

pub fn outline_indents<'a>(code: &Code<'a>) -> Outline<'a> {
    let (mut outline, mut blocks) = (Outline::default(), Vec::<Block>::new());
    for line in logical_lines(code) {
        let indent = code.tokens[line.start].column;
        let kept = blocks.iter().take_while(|block| block.indent < indent).count();
        // An `elif` or an `else` goes on from the block that it closes.
        let closed = blocks.get(kept).map(|block| block.context);
        let goes_on = ["elif", "else", "except", "finally"].contains(&code.text(line.start));
        let continued = blocks.get(kept).map(|block| block.piece).filter(|_| goes_on);
        blocks.truncate(kept);
        let mut context = blocks.last().map_or(Context::default(), |block| block.context);
        let mut body = line.clone();

        let is_header = HEADERS.contains(&code.text(line.start)) || code.before(line.end) == ":";
        if let Some(colon) = code.find(&line, &[":"]).filter(|_| is_header) {
            context = header(code, &mut outline, line.start..colon, context, closed);
            let piece = continued.unwrap_or_else(|| add_piece(&mut outline, &blocks, line.clone()));
            blocks.push(Block { indent, context, piece, first_token: colon + 1 });
            body.start = colon + 1;
        }
        for block in &blocks {
            outline.pieces[block.piece].span.end = line.end;
        }
        for statement in code.split(&body, ";").into_iter().filter(|it| !it.is_empty()) {
            add_piece(&mut outline, &blocks, statement.clone());
            outline.add_simple(code, statement, context);
        }
    }
    outline
}

fn add_piece(outline: &mut Outline, blocks: &[Block], span: Span) -> usize {
    let (parent, block) = blocks.last().map_or((None, 0), |it| (Some(it.piece), it.first_token));
    outline.pieces.push(Piece { span, parent, block });
    outline.pieces.len() - 1
}

/// Adds what a header says, and returns the context of its block.
fn header<'a>(
    code: &Code<'a>,
    outline: &mut Outline<'a>,
    header: Span,
    context: Context,
    closed: Option<Context>,
) -> Context {
    let (rest, line) = (header.start + 1..header.end, code.line(header.start));
    match (code.text(header.start), code.find(&rest, &["in"])) {
        ("if", _) => outline.add(Form::If, rest, line, context),
        ("elif", _) => outline.add(Form::If, rest, line, closed.unwrap_or(context)),
        ("else", _) => closed.unwrap_or(context),
        ("while", _) => outline.add(Form::While, rest, line, context),
        ("for", Some(word)) => {
            outline.add(Form::Each { targets: rest.start..word }, word + 1..rest.end, line, context)
        }
        ("def", _) => {
            let mut parameters = code.items(&code.inside(rest.start + 1));
            parameters.retain(|parameter| code.text(parameter.start) != "self");
            outline.add_function(Function {
                name: code.text(rest.start),
                parameters,
                outer: context.function,
                opens_at: header.end,
                is_constant: false,
            })
        }
        _ => context,
    }
}

/// A line goes on inside brackets, inside a string and after a backslash.
fn logical_lines(code: &Code) -> Vec<Span> {
    let begins = |&at: &usize| {
        at.checked_sub(1).map(|last| code.tokens[last]).is_none_or(|last| {
            last.text != "\\" && last.line + last.text.matches('\n').count() < code.line(at)
        })
    };
    let starts: Vec<usize> =
        code.top_level(&code.program).filter(begins).chain([code.program.end]).collect();
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}
