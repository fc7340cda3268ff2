//! The reader's errors and warnings, in English and Korean.

use super::{ErrorKind, InputError, Warning, WarningKind};
use crate::language::Language;
use crate::say;
use std::fmt;

fn place(language: Language, line: usize, column: usize) -> String {
    say!(language, "line {line}, column {column}", "{line}번째 줄 {column}번째 글자")
}

impl InputError {
    /// The place and the cause.
    #[doc(hidden)]
    pub fn say(&self, language: Language) -> String {
        format!("{}: {}", place(language, self.line, self.column), self.cause.say(language))
    }
}

impl Warning {
    /// The place and the cause.
    #[doc(hidden)]
    pub fn say(&self, language: Language) -> String {
        format!("{}: {}", place(language, self.line, self.column), self.cause.say(language))
    }
}

impl ErrorKind {
    /// The cause alone.
    #[doc(hidden)]
    pub fn say(&self, language: Language) -> String {
        match self {
            Self::NoGrid => say!(
                language,
                "no grid found; expected a size N, then N rows of N numbers",
                "격자를 찾지 못했습니다. 크기 N 다음에 수 N개짜리 행이 N개 와야 합니다."
            ),
            Self::TextTooLong { max_mib } => say!(
                language,
                "the text is too long; expected at most {max_mib} MiB",
                "입력이 너무 깁니다. {max_mib} MiB까지 읽을 수 있습니다."
            ),
            Self::TooManyLines { max } => say!(
                language,
                "too many lines; expected at most {max}",
                "줄이 너무 많습니다. {max}줄까지 읽을 수 있습니다."
            ),
            Self::TooManyCases { max } => say!(
                language,
                "too many cases; expected at most {max}",
                "케이스가 너무 많습니다. {max}개까지 읽을 수 있습니다."
            ),
            Self::TooManyNumbers { max } => say!(
                language,
                "too many numbers; expected at most {max}",
                "수가 너무 많습니다. {max}개까지 읽을 수 있습니다."
            ),
            Self::EvenSize { found } => say!(
                language,
                "the size {found} is even; expected an odd size, which has a centre cell",
                "크기가 짝수({found})입니다. 가운데 칸이 있으려면 홀수여야 합니다."
            ),
            Self::SizeOutOfRange { found, max } => say!(
                language,
                "the size is {found}; expected an odd size from 3 to {max}",
                "크기가 {found}입니다. 3부터 {max}까지의 홀수여야 합니다."
            ),
            Self::RowLength { found, expected } => say!(
                language,
                "this row has length {found}; expected {expected} numbers",
                "이 행에는 수가 {found}개 있습니다. {expected}개여야 합니다."
            ),
            Self::MissingRows { found, expected } => say!(
                language,
                "rows are missing: found {found}, expected {expected}",
                "행이 {found}개뿐입니다. {expected}개여야 합니다."
            ),
            Self::ExtraRow { expected } => say!(
                language,
                "one row too many; expected {expected} rows",
                "행이 너무 많습니다. {expected}개여야 합니다."
            ),
            Self::CaseCount { found, expected } => say!(
                language,
                "read as a count of {expected} cases, but the text holds {found}",
                "케이스가 {expected}개라고 적혀 있지만 실제로는 {found}개입니다."
            ),
            Self::StrayNumber { found } => say!(
                language,
                "{found} belongs to no grid; expected one answer at most for each case",
                "어느 격자에도 속하지 않는 수({found})입니다. 답은 케이스마다 하나만 적을 수 \
                 있습니다."
            ),
            Self::UnclosedBracket => say!(
                language,
                "this bracket is never closed; the text may be cut off",
                "괄호가 닫히지 않았습니다. 입력이 잘렸는지 확인하세요."
            ),
            Self::EmptyCell => say!(
                language,
                "empty cell; expected a number (write 0 for no sand)",
                "빈 칸이 있습니다. 모래가 없으면 0을 적으세요."
            ),
            Self::NotANumber { found } => say!(
                language,
                "\"{found}\" is not a number; expected digits only",
                "수가 아닌 값(“{found}”)이 있습니다. 숫자만 적어야 합니다."
            ),
            Self::Negative { found } => say!(
                language,
                "{found} is negative; expected 0 or more",
                "음수({found})가 있습니다. 모래의 양은 0 이상이어야 합니다."
            ),
            Self::Fraction { found } => say!(
                language,
                "{found} reads as a fraction; expected a whole number in plain digits",
                "소수로 읽히는 값({found})이 있습니다. 모래의 양은 정수여야 합니다."
            ),
            Self::AmountTooLarge { found, max } => say!(
                language,
                "{found} is too large; expected at most {max}",
                "너무 큰 값({found})이 있습니다. {max} 이하여야 합니다."
            ),
            Self::NotText => say!(
                language,
                "this is not text, or it is UTF-16 without a byte order mark; save it as UTF-8",
                "텍스트 파일이 아니거나 BOM이 없는 UTF-16 파일입니다. UTF-8로 저장해 주세요."
            ),
            Self::UnreadGrid => say!(
                language,
                "these numbers look like a grid, but do not read as one; expected rows of amounts \
                 only, and each grid on lines of its own",
                "격자처럼 보이지만 격자로 읽을 수 없습니다. 각 행에는 모래의 양만 적고, 격자마다 \
                 줄을 나눠 주세요."
            ),
            Self::Elided => say!(
                language,
                "\"...\" stands for cells that were not printed; expected the whole grid (in \
                 Python, print its .tolist())",
                "“...”는 출력에서 생략된 칸입니다. 격자 전체가 필요합니다. 파이썬에서는 \
                 .tolist()를 출력해 주세요."
            ),
            Self::AmbiguousHeader => say!(
                language,
                "this row could be column numbers, or sand in a grid with one row too many; \
                 delete this row or the last",
                "이 행이 열 번호인지, 행이 하나 더 많은 격자의 첫 행인지 알 수 없습니다. 이 \
                 행이나 마지막 행을 지워 주세요."
            ),
            Self::RowNumber { found, expected } => say!(
                language,
                "this row is numbered {found}; expected {expected}",
                "행 번호가 {found}입니다. 올바른 번호는 {expected}입니다."
            ),
        }
    }
}

impl WarningKind {
    fn say(&self, language: Language) -> String {
        match self {
            Self::SizeAboveJudge { found, max } => say!(
                language,
                "the size {found} is above the judge's {max}",
                "크기({found})가 문제의 제한({max})보다 큽니다."
            ),
            Self::AmountAboveJudge { found, max } => say!(
                language,
                "the amount {found} is above the judge's {max}",
                "모래의 양({found})이 문제의 제한({max})보다 큽니다."
            ),
            Self::SandInCentre { found } => say!(
                language,
                "the centre holds {found}, where the judge puts 0; it is never lifted",
                "가운데 칸이 0이 아니라 {found}입니다. 이 모래는 흩날리지 않습니다."
            ),
            Self::AnswerDiffers { found, answer } => say!(
                language,
                "the text gives the answer as {found}, but it is {answer}",
                "입력에 적힌 답은 {found}인데 실제 정답은 {answer}입니다."
            ),
        }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(Language::En))
    }
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(Language::En))
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(Language::En))
    }
}
