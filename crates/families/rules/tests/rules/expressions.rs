use crate::language::value;

fn assert_values(rows: &[(&str, &str)]) {
    for (expr, expected) in rows {
        assert_eq!(value(expr), Ok(expected.replace('\'', "\"")), "{expr}");
    }
}

/// The values are those that Python gives, with 1 and 0 for true and false.
#[test]
fn expressions_mean_what_they_do_in_python() {
    assert_values(&[
        ("1 + 2 * 3 - 4", "3"),
        ("10 - 3 - 2", "5"),
        ("-7 // 2", "-4"),
        ("7 // -2", "-4"),
        ("-7 // -2", "3"),
        ("-8 // 2", "-4"),
        ("-7 % 3", "2"),
        ("7 % -3", "-2"),
        ("-6 % 3", "0"),
        ("2 * 7 % 4", "2"),
        ("- -3 + +1", "4"),
        ("1_000", "1000"),
        ("1 < 2 < 3", "1"),
        ("1 < 3 < 2", "0"),
        ("3 > 2 >= 2 != 1", "1"),
        ("2 < 1 < 1 // 0", "0"),
        ("not 1 == 2", "1"),
        ("not 0 and 0 or 5", "5"),
        ("0 or [] or 'a'", "'a'"),
        ("1 and 2", "2"),
        ("0 and 1 // 0", "0"),
        ("True + True", "2"),
        ("1 if 0 else 2 if 0 else 3", "3"),
        ("1 if 1 else 1 // 0", "1"),
        ("1 + 1 if [] else 5 + 1", "6"),
        ("1 == '1'", "0"),
        ("[1] == {1}", "0"),
        ("{2, 1, 2} == {1, 2}", "1"),
        ("[1, 2] < [1, 3]", "1"),
        ("[1] < [1, 0]", "1"),
        ("'B' < 'a'", "1"),
        ("{1, 2} | {2, 5}", "{1,2,5}"),
        ("{1, 2} & {2, 5}", "{2}"),
        ("{1, 2} - {2, 5}", "{1}"),
        ("{1, 2} ^ {2, 5}", "{1,5}"),
        ("{1} | {2} ^ {1, 2} & {1, 2} - {1}", "{1}"),
        ("6 & 3 | 8 ^ 1", "11"),
        ("{1} <= {1}", "1"),
        ("{1} < {1}", "0"),
        ("{1, 3} > {3}", "1"),
        ("{1, 3} <= {2, 3}", "0"),
        ("{1, 3} >= {2}", "0"),
        ("2 in [1, 2]", "1"),
        ("2 not in {1, 2}", "0"),
        ("'bc' in 'abc'", "1"),
        ("[1] in [[1], 2]", "1"),
        ("[1] + [2, 'a']", "[1,2,'a']"),
        ("'a' + 'b'", "'ab'"),
        ("[0, 1] * 2", "[0,1,0,1]"),
        ("2 * 'ab'", "'abab'"),
        ("[1] * -1", "[]"),
        ("(1, 2)", "[1,2]"),
        ("(1,)", "[1]"),
        ("(1)", "1"),
        ("[1, 2,]", "[1,2]"),
        ("[a * b for a in [1, 2] if a for b in [a, 3] if b != 2]", "[1,3,6]"),
        ("{c for c in 'aba'}", "{'a','b'}"),
        ("[b for a, b in [(1, 2), (3, 4)]]", "[2,4]"),
        ("[[a for a in [a, 0]] for a in [1, 2]]", "[[1,0],[2,0]]"),
        ("len('été')", "3"),
        ("len({1, 1})", "1"),
        ("min(3, 1, 2)", "1"),
        ("max([3, 1])", "3"),
        ("max('abc')", "'c'"),
        ("min([2, 1], [1, 5])", "[1,5]"),
        ("abs(-3)", "3"),
        ("sum(a for a in [1, 2])", "3"),
        ("sum([])", "0"),
        ("all([])", "1"),
        ("any([])", "0"),
        ("all([1, 0])", "0"),
        ("any(1 // a for a in [1, 0])", "1"),
        ("all(1 // a for a in [2, 0])", "0"),
    ]);
}

#[test]
fn ranges_indices_and_puzzle_functions() {
    assert_values(&[
        ("1..1 + 2", "{1,2,3}"),
        ("-1..0 | 3..4", "{-1,0,3,4}"),
        ("3..2 == {}", "1"),
        ("{3, 1, 2} == 1..3", "1"),
        ("7 in 1..1000000000000", "1"),
        ("len(1..1000000000000)", "1000000000000"),
        ("[[5, 6], [7]][1][2]", "6"),
        ("'été'[3]", "'é'"),
        ("{[1], 'a', {2}, 3}", "{3,'a',[1],{2}}"),
        ("“a#b” + ‘c’", "'a#bc'"),
        ("subsets({1, 2, 4}, 2, 9)", "{{1,2},{1,2,4},{1,4},{2,4}}"),
        ("subsets([7, 7], -1, 1)", "{{},{7}}"),
        ("[take([1, 2, 3], 2), drop([1, 2, 3], 2)]", "[[1,2],[3]]"),
        ("[take('ab', 5), drop('ab', 5)]", "['ab','']"),
        ("cells('o./.xo', 'ox')", "{[1,1],[2,2],[2,3]}"),
        ("cells(['o.', '.o'], 'o')", "{[1,1],[2,2]}"),
        ("(-9223372036854775807 - 1) % -1", "0"),
    ]);
}

#[test]
fn what_has_no_value_says_why() {
    for (expr, words) in [
        ("9223372036854775807 + 1", "does not fit in 64 bits"),
        ("4294967296 * 4294967296", "does not fit in 64 bits"),
        ("(-9223372036854775807 - 1) // -1", "does not fit in 64 bits"),
        ("abs(-9223372036854775807 - 1)", "does not fit in 64 bits"),
        ("sum([9223372036854775807, 1])", "does not fit in 64 bits"),
        ("len(0..9223372036854775807)", "does not fit in 64 bits"),
        ("1 % 0", "divides by 0"),
        ("[1][0]", "indices start at 1"),
        ("'ab'[3]", "no item `3` among 2 items"),
        ("min([])", "no items"),
        ("take([1], -1)", "0 or more"),
        ("1 < 'a'", "`<` does not apply to the number `1` and the name"),
        ("[a for a, b in [1]]", "cannot be spread over 2 names"),
        ("cells([1..3], 'o')", "a row of a picture"),
    ] {
        assert!(value(expr).unwrap_err().contains(words), "{expr}: {:?}", value(expr));
    }
}

#[test]
fn lists_and_grids_have_their_functions() {
    assert_values(&[
        ("[reverse([1, 2, 3]), reverse('ab'), sort([3, 1, 3])]", "[[3,2,1],'ba',[1,3,3]]"),
        ("[index([5, 7, 7], 7), only({4})]", "[2,4]"),
        ("permutations([2, 1, 1])", "{[1,1,2],[1,2,1],[2,1,1]}"),
        ("[len(permutations(1..5, 2)), len(lists({0, 1}, 3))]", "[20,8]"),
        ("[step([2, 2], 'up'), step([2, 2], [1, -1], 3)]", "[[1,2],[5,-1]]"),
        ("step({[1, 1], [1, 2]}, 'right')", "{[1,2],[1,3]}"),
        ("[slide([1, c], 'right', cells('...#.', '.')) for c in [1, 5]]", "[[1,3],[1,5]]"),
        ("flood({[1, 1]}, cells('.#./..#', '.'), {'down', 'right'})", "{[1,1],[2,1],[2,2]}"),
        ("turn(cells('x./x./xx', 'x')) == cells('xxx/x..', 'x')", "1"),
        ("mirror(cells('x./xx', 'x')) == cells('.x/xx', 'x')", "1"),
        ("[turn('up'), turn([0, 1], -1), mirror('left')]", "['right',[-1,0],'right']"),
        ("\"\"\"\r\n    # .\r\n     #\r\n  \"\"\"", "['# .',' #']"),
    ]);
}

#[test]
fn a_habit_from_python_gets_the_form_to_write() {
    for (expr, form) in [
        ("[1, 0].index(0)", "index(a, x)"),
        ("[1, 2][1:]", "drop(a, k)"),
        ("[1, 2][::-1]", "reverse(a)"),
        ("range(3)", "a..b"),
        ("sorted([1])", "sort(a)"),
    ] {
        assert!(
            value(expr).is_err_and(|message| message.contains(form)),
            "{expr}: {:?}",
            value(expr)
        );
    }
}
