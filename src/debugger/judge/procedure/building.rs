//! Builds a source as the judge would, and tells its errors from our compiler's.

use super::Hearing;
use crate::debugger::evidence::messages::{
    is_compilers_own_trouble, lacking_function, lacking_header, line_in,
};
use crate::debugger::judge::judgement::{Complaint, Obstacle};
use crate::debugger::judge::limits::{Place, judges_flags};
use crate::debugger::judge::orders::{Build, Order, Response, Variant};
use crate::debugger::judge::setup::Built;
use crate::debugger::source::{
    ForgottenHeader, PortableSource, ProgrammingLanguage, for_browser, forgotten_header,
    with_input_checked,
};

impl Hearing {
    pub(super) async fn build_as_judge(&mut self, text: &str, languages: &[ProgrammingLanguage]) {
        let mut complaints = Vec::new();
        for &language in languages {
            let objections = PortableSource::new(text, language).objections;
            // The copy for an IDE was made of the source as it stands.
            let source = if self.judgement.place == Place::Ide {
                text.into()
            } else {
                self.runnable(text, language)
            };
            (self.judgement.language, self.judgement.objections) = (Some(language), objections);
            let judged = match self.judged_variant() {
                Variant::BoundsChecked => with_input_checked(&source, language),
                _ => source.clone(),
            };
            for flags in judges_flags(language) {
                let built = Built { text: text.into(), source: source.clone(), language, flags };
                match self.build(&built, self.judged_variant(), judged.clone()).await {
                    Ok(()) => return self.accept(built),
                    Err(complaint) => complaints.push(complaint),
                }
            }
        }
        if let Some(&language) = languages.first() {
            self.note_complaints(complaints, text, language);
        }
    }

    /// A variant of the source as it is run here, with the same line numbers.
    pub(super) fn runnable(&self, text: &str, language: ProgrammingLanguage) -> String {
        let source = PortableSource::new(text, language).source;
        if self.judgement.place == Place::Browser { for_browser(&source, language) } else { source }
    }

    fn accept(&mut self, built: Built) {
        let is_lenient =
            self.judgement.place == Place::Browser && built.language == ProgrammingLanguage::Cpp;
        match is_lenient.then(|| forgotten_header(&built.source)).flatten() {
            // Compilers speak English, and this stands in for the judge's.
            Some(ForgottenHeader { header, name, line }) => {
                let text =
                    format!("main.cpp:{line}: g++ declares '{name}' only with #include <{header}>");
                self.judgement.complaint = Some(Complaint { text, line: Some(line) });
            }
            None => self.built = Some(built),
        }
    }

    pub(super) async fn build(
        &self,
        &Built { language, ref flags, .. }: &Built,
        variant: Variant,
        source: String,
    ) -> Result<(), String> {
        let build = Build { variant, language, source, flags: flags.clone() };
        match self.runner.ask(Order::Build(build)).await {
            Response::Refused(complaint) => Err(complaint),
            _ => Ok(()),
        }
    }

    /// The first attempt was the likeliest, so its complaint decides whose fault it is.
    fn note_complaints(
        &mut self,
        mut all: Vec<String>,
        source: &str,
        language: ProgrammingLanguage,
    ) {
        let mut text = all[0].clone();
        let line = line_in(&text, source, language);
        if let Some(header) = lacking_header(&text, source) {
            self.give_up(Obstacle::Lacks { name: format!("<{header}>") });
        } else if let Some(name) =
            lacking_function(&text).filter(|_| language == ProgrammingLanguage::Cpp)
        {
            self.give_up(Obstacle::Lacks { name: name.into() });
        } else if is_compilers_own_trouble(&text, line) {
            self.give_up(Obstacle::Compiler);
            // An old compiler refuses C++20 outright, and says more of the source as C++17.
            all.dedup();
            text = all.join("\n");
        }
        self.judgement.complaint = Some(Complaint { text, line });
    }
}
