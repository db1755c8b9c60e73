use crate::language::{REST, first_moves};

/// On a thread with the usual 2 MiB of stack.
fn outcome(text: String) -> Result<usize, String> {
    let run = move || first_moves(&text).map(|moves| moves.len()).map_err(|fault| fault.message);
    std::thread::Builder::new().stack_size(2 << 20).spawn(run).unwrap().join().unwrap()
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (1..=count).map(|number| line(number) + "\n").collect()
}

#[test]
#[rustfmt::skip]
fn each_limit_is_refused() {
    let constant = |expr: &str| format!("let a = {expr}");
    let many = |text: &str| text.repeat(20_000);
    for (text, words) in [
        ("#".repeat(1 << 20), "longer than 1.0 MiB"),
        (constant(&many("n")), "more than 200 characters"),
        (constant(&(many("(") + &many(")"))), "nested more than 40"),
        (constant(&(many("not ") + "1")), "nested more than 40"),
        (constant(&(many("-") + "1")), "nested more than 40"),
        (constant(&(many("1 + ") + "1")), "more than 200 operations deep"),
        (constant(&(many("1 if 1 else ") + "1")), "more than 200 operations deep"),
        (constant(&format!("[1]{}", many("[1]"))), "more than 200 operations deep"),
        (constant(&format!("[1 {}]", many("for i in [1] "))), "more than 200 operations deep"),
        (lines(20_000, |n| format!("let a{n} = a{}", n + 1)) + "let a20001 = 0", "more than 400"),
        (lines(20_000, |n| format!("let f{n}() = f{}()", n - 1)) + "let f0() = 0", "more than 400"),
        (lines(17, |n| format!("let a{n} = [a{}]", n - 1)) + "let a0 = 0", "nested more than 16"),
        (constant("[0] * 1000000000000"), "more than 1,048,576 items"),
        (constant("'ab' * 1000000"), "more than 1,048,576 items"),
        (constant("[1..1000] * 1000000"), "more than 1,048,576 items"),
        (constant("sum(1..1000000000000)"), "more than 1,048,576 items"),
        (constant("subsets(1..100, 0, 100)"), "more than 1,048,576 items"),
        (constant("any(0 for i in 1..9999 for j in 1..9999)"), "10,000,000 steps"),
        (constant("[len([0] * 1000000) for i in 1..999]"), "10,000,000 steps"),
        (lines(12, |_| "always len([0] * 1000000) > x".into()), "10,000,000 steps"),
        ("var s: set of 1..1000000000000 = {}".into(), "more than 1024 bits"),
        ("var s[1..1000000000000]: 0..0 = 0".into(), "more than 1024 bits"),
        ("var s: list of 1..1 max 1000000000000 = []".into(), "more than 1024 bits"),
        ("var s: -1..9223372036854775807 = 0".into(), "2^63 values"),
        (format!("move m\n{} x := 1", many(" if x\n")), "200 parameters, guards"),
        ("move m(a in 1..999, b in 1..999)\n x := 1".into(), "more than 100,000 moves"),
    ] {
        let message = outcome(text + REST).expect_err(words);
        assert!(message.contains(words), "{words}: {message}");
    }
}

#[test]
fn the_deepest_file_within_the_limits_runs() {
    let calls = lines(199, |n| format!("let f{n}(a) = f{}(a)", n - 1));
    let guards = lines(199, |n| format!(" let t{n} = 1"));
    let (sum, brackets) = (" * 1".repeat(155), ["abs(".repeat(38), ")".repeat(38)]);
    let value = format!("{}f199(1){}{sum}", brackets[0], brackets[1]);
    let text = format!("let f0(a) = a\n{calls}move m\n{guards} x := {value}{REST}");
    assert_eq!(outcome(text), Ok(2));
}
