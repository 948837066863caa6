//! Turns the constructs that rules are mostly written in into steps that can be tried one by one. Each has the meaning
//! that regex-lite gives it, which knows case, words and white space only in ASCII.

use std::ops::RangeInclusive;

use regex_syntax::ast::{
    AssertionKind, Ast, ClassPerl, ClassPerlKind, ClassSet, ClassSetItem, Flag, Flags, FlagsItemKind, GroupKind,
    Repetition, RepetitionKind, RepetitionRange,
};

const BEYOND_ASCII: RangeInclusive<char> = '\u{80}'..=char::MAX;

#[derive(Debug)]
pub enum Step {
    Text {
        text: String,
        ignores_case: bool,
    },
    /// So many characters of a class: the most first, if it is greedy.
    Run {
        class: Box<Class>,
        least: u32,
        most: u32,
        is_greedy: bool,
    },
    /// Goes on at the first of two steps and, should that fail, at the second.
    Fork(usize, usize),
    Jump(usize),
    /// Where the group of this name starts or ends.
    Edge(String),
    Start,
    End,
    WordEdge,
}

#[derive(Debug)]
pub struct Class {
    /// By byte. None beyond ASCII is held.
    pub ascii: [bool; 256],
    beyond_ascii: Vec<RangeInclusive<char>>,
    is_negated: bool,
}

pub fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

impl Class {
    pub fn holds_beyond_ascii(&self, character: char) -> bool {
        self.beyond_ascii.iter().any(|range| range.contains(&character)) != self.is_negated
    }

    fn of(ast: &Ast, ignores_case: bool) -> Option<Self> {
        let mut class = Self { ascii: [false; _], beyond_ascii: Vec::new(), is_negated: false };
        match ast {
            Ast::Literal(literal) => class.add(literal.c..=literal.c, ignores_case)?,
            Ast::ClassPerl(perl) => class.add_perl(perl),
            Ast::Dot(_) => (class.ascii[usize::from(b'\n')], class.is_negated) = (true, true),
            Ast::ClassBracketed(bracketed) => {
                let ClassSet::Item(item) = &bracketed.kind else { return None };
                class.add_item(item, ignores_case)?;
                class.is_negated = bracketed.negated;
            }
            _ => return None,
        }
        class.ascii[..128].iter_mut().for_each(|is_held| *is_held ^= class.is_negated);
        Some(class)
    }

    fn add_item(&mut self, item: &ClassSetItem, ignores_case: bool) -> Option<()> {
        match item {
            ClassSetItem::Literal(literal) => self.add(literal.c..=literal.c, ignores_case)?,
            ClassSetItem::Range(range) => self.add(range.start.c..=range.end.c, ignores_case)?,
            ClassSetItem::Perl(perl) => self.add_perl(perl),
            ClassSetItem::Union(union) => union.items.iter().try_for_each(|item| self.add_item(item, ignores_case))?,
            _ => return None,
        }
        Some(())
    }

    fn add(&mut self, range: RangeInclusive<char>, ignores_case: bool) -> Option<()> {
        // Of a range that has letters of both cases, regex-lite folds only some.
        (!ignores_case || *range.start() > 'Z' || *range.end() < 'a').then_some(())?;
        for byte in range.clone().take_while(char::is_ascii).map(|character| character as u8) {
            self.ascii[usize::from(byte)] = true;
            if ignores_case && byte.is_ascii_alphabetic() {
                self.ascii[usize::from(byte ^ 0x20)] = true;
            }
        }
        self.beyond_ascii.extend((!range.end().is_ascii()).then_some(range));
        Some(())
    }

    fn add_perl(&mut self, perl: &ClassPerl) {
        for (is_held, byte) in self.ascii.iter_mut().zip(0..128u8) {
            *is_held |= perl.negated
                != match perl.kind {
                    ClassPerlKind::Digit => byte.is_ascii_digit(),
                    ClassPerlKind::Space => matches!(byte, b'\t'..=b'\r' | b' '),
                    ClassPerlKind::Word => is_word_byte(byte),
                };
        }
        self.beyond_ascii.extend(perl.negated.then_some(BEYOND_ASCII));
    }
}

/// `None` for a pattern with any rarer construct.
pub fn of(ast: &Ast) -> Option<Vec<Step>> {
    let mut writer = Writer::default();
    writer.write(ast)?;
    Some(writer.steps)
}

#[derive(Default)]
struct Writer {
    steps: Vec<Step>,
    ignores_case: bool,
}

impl Writer {
    fn write(&mut self, ast: &Ast) -> Option<()> {
        match ast {
            Ast::Empty(_) => {}
            Ast::Flags(set) => self.set_flags(&set.flags)?,
            Ast::Literal(literal) => self.write_text(literal.c.into()),
            Ast::Assertion(assertion) => self.steps.push(match assertion.kind {
                AssertionKind::StartLine => Step::Start,
                AssertionKind::EndLine => Step::End,
                AssertionKind::WordBoundary => Step::WordEdge,
                _ => return None,
            }),
            Ast::Group(group) => {
                let outside = self.ignores_case;
                group.flags().map_or(Some(()), |flags| self.set_flags(flags))?;
                let edge = || match &group.kind {
                    GroupKind::CaptureName { name, .. } => Some(Step::Edge(name.name.clone())),
                    _ => None,
                };
                self.steps.extend(edge());
                self.write(&group.ast)?;
                self.steps.extend(edge());
                self.ignores_case = outside;
            }
            Ast::Concat(concat) => self.write_sequence(&concat.asts)?,
            Ast::Alternation(either) => self.write_branches(&either.asts)?,
            Ast::Repetition(repeat) => self.write_repeat(repeat)?,
            class => self.write_run(class, 1, 1, true)?,
        }
        Some(())
    }

    fn set_flags(&mut self, flags: &Flags) -> Option<()> {
        self.ignores_case |= !flags.items.is_empty();
        flags.items.iter().all(|item| item.kind == FlagsItemKind::Flag(Flag::CaseInsensitive)).then_some(())
    }

    fn write_text(&mut self, text: String) {
        self.steps.push(Step::Text { text, ignores_case: self.ignores_case });
    }

    fn write_run(&mut self, class: &Ast, least: u32, most: u32, is_greedy: bool) -> Option<()> {
        let class = Box::new(Class::of(class, self.ignores_case)?);
        self.steps.push(Step::Run { class, least, most, is_greedy });
        Some(())
    }

    fn write_sequence(&mut self, parts: &[Ast]) -> Option<()> {
        let mut follows_literal = false;
        for part in parts {
            match (part, self.steps.last_mut()) {
                (Ast::Literal(literal), Some(Step::Text { text, .. })) if follows_literal => text.push(literal.c),
                _ => self.write(part)?,
            }
            follows_literal = matches!(part, Ast::Literal(_));
        }
        Some(())
    }

    /// Keeps the place of a step whose target is not yet known.
    fn reserve(&mut self) -> usize {
        self.steps.push(Step::End);
        self.steps.len() - 1
    }

    fn write_branches(&mut self, branches: &[Ast]) -> Option<()> {
        let (last, earlier) = branches.split_last()?;
        let mut exits = Vec::new();
        for branch in earlier {
            let fork = self.reserve();
            self.write(branch)?;
            exits.push(self.reserve());
            self.steps[fork] = Step::Fork(fork + 1, self.steps.len());
        }
        self.write(last)?;
        for exit in exits {
            self.steps[exit] = Step::Jump(self.steps.len());
        }
        Some(())
    }

    fn write_repeat(&mut self, repeat: &Repetition) -> Option<()> {
        let (least, most) = match repeat.op.kind {
            RepetitionKind::ZeroOrOne => (0, 1),
            RepetitionKind::ZeroOrMore => (0, u32::MAX),
            RepetitionKind::OneOrMore => (1, u32::MAX),
            RepetitionKind::Range(RepetitionRange::Exactly(count)) => (count, count),
            RepetitionKind::Range(RepetitionRange::AtLeast(least)) => (least, u32::MAX),
            RepetitionKind::Range(RepetitionRange::Bounded(least, most)) => (least, most),
        };
        let Ast::Group(_) = &*repeat.ast else { return self.write_run(&repeat.ast, least, most, repeat.greedy) };
        let loops = most == u32::MAX;
        (least <= 1 && (most == 1 || loops)).then_some(())?;
        let (entry, fork) =
            (self.reserve(), |again, on| if repeat.greedy { Step::Fork(again, on) } else { Step::Fork(on, again) });
        self.write(&repeat.ast)?;
        if loops {
            // A round that matches nothing would never end.
            always_advances(&repeat.ast).then_some(())?;
            self.steps.push(fork(entry + 1, self.steps.len() + 1));
        }
        self.steps[entry] = if least == 0 { fork(entry + 1, self.steps.len()) } else { Step::Jump(entry + 1) };
        Some(())
    }
}

fn always_advances(ast: &Ast) -> bool {
    match ast {
        Ast::Empty(_) | Ast::Flags(_) | Ast::Assertion(_) => false,
        Ast::Group(group) => always_advances(&group.ast),
        Ast::Repetition(repeat) => repeat.op.kind == RepetitionKind::OneOrMore && always_advances(&repeat.ast),
        Ast::Alternation(either) => either.asts.iter().all(always_advances),
        Ast::Concat(concat) => concat.asts.iter().any(always_advances),
        _ => true,
    }
}
