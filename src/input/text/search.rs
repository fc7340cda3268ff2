//! The string searches that take a test of one character.
//!
//! The standard ones are compiled again, with a UTF-8 decoder, at every call. These are compiled
//! once, which keeps the wasm small.

pub type Test = fn(char) -> bool;

pub trait Search {
    fn find_any(&self, test: Test) -> Option<usize>;
    fn contains_any(&self, test: Test) -> bool;
    fn starts_with_any(&self, test: Test) -> bool;
    fn ends_with_any(&self, test: Test) -> bool;
    fn trim_start_any(&self, test: Test) -> &str;
    fn trim_end_any(&self, test: Test) -> &str;
    fn trim_any(&self, test: Test) -> &str;
    fn split_any(&self, test: Test) -> Split<'_>;
}

impl Search for str {
    #[inline(never)]
    fn find_any(&self, test: Test) -> Option<usize> {
        self.find(test)
    }

    fn contains_any(&self, test: Test) -> bool {
        self.find_any(test).is_some()
    }

    #[inline(never)]
    fn starts_with_any(&self, test: Test) -> bool {
        self.starts_with(test)
    }

    #[inline(never)]
    fn ends_with_any(&self, test: Test) -> bool {
        self.ends_with(test)
    }

    #[inline(never)]
    fn trim_start_any(&self, test: Test) -> &str {
        self.trim_start_matches(test)
    }

    #[inline(never)]
    fn trim_end_any(&self, test: Test) -> &str {
        self.trim_end_matches(test)
    }

    fn trim_any(&self, test: Test) -> &str {
        self.trim_start_any(test).trim_end_any(test)
    }

    fn split_any(&self, test: Test) -> Split<'_> {
        Split(self.split(test))
    }
}

#[derive(Clone)]
pub struct Split<'a>(std::str::Split<'a, Test>);

impl<'a> Iterator for Split<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        self.0.next()
    }
}
