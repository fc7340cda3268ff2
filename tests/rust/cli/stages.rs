//! A solution that is written one stage at a time is told what is right so far.

use super::ide::judged_in_ide;
use sand_tornado::internal::Language;
use sand_tornado::internal::model::{Stage, Standing};
use sand_tornado::internal::source::ProgrammingLanguage::{self, Cpp, Python};
use sand_tornado::internal::words::Voice;

const READING: &str = "n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
lost = 0
";
const SPIRAL: &str = "r = c = n // 2
dr, dc = 0, -1
for leg in range(2 * n - 1):
    for _ in range(min(leg // 2 + 1, n - 1)):
        r, c = r + dr, c + dc
        # more
    dr, dc = -dc, dr
";
const SCATTER: &str = "sand = board[r][c]
        shares = [(2, 0, sand * 5 // 100)]
        for ahead, side, percent in (1, 1, 10), (0, 1, 7), (0, 2, 2), (-1, 1, 1):
            shares += [(ahead, side, sand * percent // 100), (ahead, -side, sand * percent // 100)]
        shares.append((1, 0, sand - sum(share[2] for share in shares)))
        for ahead, side, amount in shares:
            row, col = r + ahead * dr + side * dc, c + ahead * dc + side * dr
            if 0 <= row < n and 0 <= col < n:
                board[row][col] += amount
            # more";

/// A letter for each stage: `+` if it is right, `x` if it is wrong, and `.` if it is not seen.
fn standings(source: &str, language: ProgrammingLanguage) -> (String, Option<Stage>) {
    let judgement = judged_in_ide(source, language);
    let letter = |standing| match standing {
        Standing::Right => '+',
        Standing::Wrong => 'x',
        Standing::Unseen => '.',
    };
    (judgement.stages().unwrap().map(letter).iter().collect(), judgement.next_stage())
}

#[test]
fn each_stage_is_right_once_it_is_written() {
    let walking = format!("{READING}{SPIRAL}print(lost)\n");
    let scattering = walking.replace("# more", SCATTER);
    let unturned = scattering
        .replace("ahead * dr + side * dc", "side")
        .replace("+ ahead * dc + side * dr", "- ahead");
    let counting = scattering.replace("# more", "else: lost += amount");
    for (source, letters, next) in [
        (format!("{READING}print(lost)\n"), "+......", Some(Stage::Spiral)),
        (walking.clone(), "++.....", Some(Stage::Scatter)),
        (walking.replace("-dc, dr", "dc, -dr"), "+x.....", None),
        (
            walking.replace("# more", &format!("if dc >= 0: continue\n        {SCATTER}")),
            "+++x...",
            None,
        ),
        (unturned, "+++x...", None),
        (scattering, "+++++x.", None),
        (counting.replace("print(lost)", ""), "++++++x", None),
        (counting, "+++++++", None),
    ] {
        assert_eq!(standings(&source, Python), (letters.into(), next), "{source}");
    }
}

#[test]
fn a_fault_of_the_scatter_and_one_of_turning_are_not_taken_for_each_other() {
    let whole = format!("{READING}{SPIRAL}print(lost)\n").replace("# more", SCATTER);
    // The only step to the left that is judged lifts 100, which needs no rounding.
    let rounding = whole.replace("sand * percent // 100", "sand // 100 * percent");
    assert_eq!(standings(&rounding.replace("leg // 2 + 1", "leg + 1"), Python).0, "+x.....");

    let drifting = whole.replace("row, col = r +", "row, col = min(leg, 1) + r +");
    assert_eq!(standings(&drifting, Python).0, "++.x...");
}

#[test]
fn a_spiral_that_scatters_nothing_is_followed_in_cpp_too() {
    let source = "#include <cstdio>
        int n, a[500][500], dy[] = {0, 1, 0, -1}, dx[] = {-1, 0, 1, 0};
        int main() {
            scanf(\"%d\", &n);
            for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) scanf(\"%d\", &a[i][j]);
            int y = n / 2 + 1, x = n / 2 + 1;
            for (int leg = 0; y > 1 || x > 1; leg++)
                for (int k = 0; k <= leg / 2 && (y > 1 || x > 1); k++) { y += dy[leg % 4]; x += dx[leg % 4]; }
            puts(\"0\");
        }";
    assert_eq!(standings(source, Cpp).0, "++.....");
    assert_eq!(standings(&source.replace("k <= leg / 2", "k <= leg"), Cpp).0, "+x.....");
}

#[test]
fn turning_is_not_called_wrong_before_a_turn_is_seen() {
    let whole = format!("{READING}{SPIRAL}print(lost)\n").replace("# more", SCATTER);
    let backwards = whole.replace("+ ahead *", "- ahead *").replace("-dc, dr", "dc, -dr");
    assert_eq!(standings(&backwards, Python).0, "+xx....");
}

#[test]
fn a_stage_says_what_it_is_right_in_spite_of() {
    let allowances = |source: &str| {
        Voice::new(Language::En, 1).allowances(&judged_in_ide(source, Python)).join(" ")
    };
    let keeping = format!("{READING}{SPIRAL}print(lost)\n").replace("# more", SCATTER);
    assert!(allowances(&keeping).starts_with("The scatter is right apart from leaving sand on y"));
    let emptying = keeping.replace("shares = [(2", "board[r][c] = 0\n        shares = [(2");
    assert_eq!(allowances(&emptying), "");
    let overrunning = emptying.replace("min(leg // 2 + 1, n - 1)", "leg // 2 + 1");
    assert!(allowances(&overrunning).starts_with("The tornado goes on past its last cell."));
}
