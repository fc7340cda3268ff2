//! Mistakes in English, for the terminal.

use sand_tornado::Point;
use sand_tornado::internal::Mistake;
use serde_json::{Value, json};
use std::io::{self, Write};

pub fn mistakes_json(mistakes: &[Mistake]) -> Value {
    let worded = |mistake| {
        let (mut value, (name, fix)) = (json!(mistake), words(mistake));
        (value["name"], value["fix"]) = (name.into(), fix.into());
        value
    };
    mistakes.iter().map(worded).collect()
}

pub fn write_mistakes(
    mistakes: &[Mistake],
    evidence: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    match mistakes.len() {
        0 => writeln!(out, "No known mistake reproduces {evidence}.")?,
        1 => writeln!(out, "This mistake reproduces {evidence}:")?,
        count => writeln!(out, "Each of these {count} mistakes reproduces {evidence}:")?,
    }
    mistakes.iter().map(words).try_for_each(|(name, fix)| writeln!(out, "  - {name}. {fix}"))
}

#[rustfmt::skip]
fn words(mistake: &Mistake) -> (String, String) {
    use Mistake::*;
    let pair = |offset: Point| format!("({}, {})", offset.row, offset.col);
    let (name, fix) = match *mistake {
        Alpha55 => ("α is taken as 55%", "α is what is left after the nine rounded-down shares: subtract them."),
        LastLegMissing => ("The last leg is missing", "After the last pair of legs, go left N-1 more cells."),
        FirstLegTooLong => ("The first leg is too long", "Legs are 1, 1, 2, 2, 3, 3, ... cells long."),
        LegsGrowEarly => ("The legs grow one turn early", "Lengthen the leg after going down and after going up: 1, 1, 2, 2, ..."),
        StopsAtOneOne => ("The tornado stops at 0-based (1,1)", "The puzzle counts from 1, so the last cell is index (0,0)."),
        ScattersX => ("The sand of x is scattered in place of y's", "Move first, then lift the cell that the tornado arrives on."),
        OneScatterPerLeg => ("Sand is scattered once per leg", "Scatter after every single cell, inside the leg's loop."),
        TurnsClockwise => ("The spiral turns the wrong way", "The order is left, down, right, up."),
        NeverTurned => ("The pattern is never turned", "Turn it with the heading, so that 5% and α lie ahead."),
        Mirrored => ("The pattern is mirrored", "5%, 10% and α lie ahead of y, and 1% behind it; check which way you rotate."),
        OffGridAlphaNotCounted => ("α is not counted when it leaves the grid", "Give α the same bounds test as the shares, and add it to the answer."),
        OffGridSharesInAlpha => ("Shares that leave the grid stay in α", "Subtract every share from α, on the grid or off it."),
        SevenUsesTwoBounds => ("The 7% cell uses the 2% cell's bounds test", "Test each target cell on its own."),
        RoundsToNearest => ("Shares are rounded to the nearest", "Round down: sand * percent / 100 in integers."),
        DividesFirst => ("The sand is divided by 100 first", "Multiply, then divide: sand * percent / 100."),
        DwindlingRemainder => ("Percentages are taken of the dwindling remainder", "Take every share from the amount first lifted."),
        AssignsInsteadOfAdding => ("= stands where += belongs", "Sand adds to what a cell, or the lost total, already holds."),
        CopiedTable { heading, source } => return (
            format!("The {heading} table is a copy of the {source} table"),
            format!("Turn it so that 5% and α lie ahead when heading {heading}."),
        ),
        WrongSign { heading, percent, offset, used } => return (
            format!("Heading {heading}, the {} entry has a wrong sign", percent.map_or("α".into(), |percent| format!("{percent}%"))),
            format!("Its (row, column) offset from y should be {}, not {}.", pair(offset), pair(used)),
        ),
        WrongPercent { heading, percent, offset, used } => return (
            format!("Heading {heading}, a {percent}% entry is {used}%"),
            format!("The cell at (row, column) offset {} from y gets {percent}%.", pair(offset)),
        ),
    };
    (name.into(), fix.into())
}
