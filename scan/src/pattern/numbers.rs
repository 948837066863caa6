//! Tells whether a pattern cares for the values of numbers, which the form of a text leaves out.

use regex_syntax::ast::{Ast, ClassSet, ClassSetItem};

pub fn are_tested(ast: &Ast) -> bool {
    match ast {
        Ast::Literal(literal) => literal.c.is_ascii_digit(),
        Ast::ClassBracketed(class) => set_splits_digits(&class.kind),
        Ast::Group(group) => are_tested(&group.ast),
        Ast::Repetition(repeat) => are_tested(&repeat.ast),
        Ast::Alternation(either) => either.asts.iter().any(are_tested),
        Ast::Concat(concat) => {
            let parts = &concat.asts;
            let is_other_character =
                |at: usize| matches!(parts.get(at), Some(Ast::Literal(literal)) if !literal.c.is_ascii_digit());
            // The digit of `k3s` can match only a lone one.
            let is_lone = |at: usize| {
                matches!(parts[at], Ast::Literal(_) | Ast::ClassBracketed(_))
                    && is_other_character(at.wrapping_sub(1))
                    && is_other_character(at + 1)
            };
            (0..parts.len()).any(|at| are_tested(&parts[at]) && !is_lone(at))
        }
        _ => false,
    }
}

fn set_splits_digits(set: &ClassSet) -> bool {
    match set {
        ClassSet::Item(item) => item_splits_digits(item),
        ClassSet::BinaryOp(_) => true,
    }
}

fn item_splits_digits(item: &ClassSetItem) -> bool {
    match item {
        ClassSetItem::Literal(literal) => literal.c.is_ascii_digit(),
        ClassSetItem::Range(range) => ('1'..='9').contains(&range.start.c) || ('0'..='8').contains(&range.end.c),
        ClassSetItem::Bracketed(class) => set_splits_digits(&class.kind),
        ClassSetItem::Union(union) => union.items.iter().any(item_splits_digits),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use crate::Pattern;

    #[test]
    fn a_pattern_tests_numbers_where_it_tells_digits_apart() {
        let tests_numbers = |source: &str| Pattern::from(source.to_owned()).tests_numbers();
        for source in ["code 503", "status 1", "4 nodes", r"code [45]\d\d", "[1-9]", "[^0-4]", "(?:a|7)b", r"a\x31+b"] {
            assert!(tests_numbers(source), "{source}");
        }
        for source in [r"port \d{2,5}", "[0-9a-f]+", "k3s agent", "/v[12]/", r"[^ ]+ \w", "[[:digit:]]"] {
            assert!(!tests_numbers(source), "{source}");
        }
    }
}
