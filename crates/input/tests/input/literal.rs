use rand::{RngExt, SeedableRng};

use unriddle_input::Fault;
use unriddle_input::literal::*;

fn tree(literal: Literal<'_>) -> String {
    let entry = |entry: Result<_, Fault>| match entry {
        Ok((key, value)) => format!("{}={}", tree(key), tree(value)),
        Err(fault) => fault.to_string(),
    };
    match literal.shape {
        Shape::List => format!("<{}>", Vec::from_iter(literal.items().map(tree)).join("|")),
        Shape::Dict => format!("{{{}}}", Vec::from_iter(literal.entries().map(entry)).join("|")),
        _ => literal.word().into(),
    }
}

fn read(text: &str) -> String {
    find(text).map_or_else(|fault| fault.to_string(), |found| found.map_or("none".into(), tree))
}

#[test]
fn every_language_gives_the_same_rows() {
    for text in [
        "[[1, 2], [3, 4]]",
        "\u{feff}[(1, 2),\r\n (3, 4),]\r\n",
        "[[1 2]\n [3 4]]",
        "array([[1, 2],\n       [3, 4]], dtype=int32)",
        "np.array([['1', \"2\"], [3, 4]], dtype='<U1')",
        "EdgeView([(np.int64(1), np.int64(2)), (3, 4)])",
        "import numpy as np\n\n# pairs\nedges = [\n  (1, 2),  # first\n  (3, 4),\n]\n",
        ">>> edges: list[tuple[int, int]] = [(1, 2),\n... (3, 4)]",
        "Out[3]: {(1, 2), (3, 4)}",
        "My pairs\n```python\nx = [[1, 2], [3, 4]]\n```",
        "let pairs = vec![vec![1, 2], vec![3, 4]];",
        "int a[2][2] = {{1, 2}, {3, 4}};",
        "A = [1 2; 3 4];",
        "[1, 2;\n 3, 4]",
        "(1, 2), (3, 4)",
        "[1, 2]\n[3, 4]\n",
        "pairs <- c(c(1, 2), c(3, 4))",
        "edges =\n[[1, 2], [3, 4]]",
    ] {
        assert_eq!(read(text), "<<1|2>|<3|4>>", "{text}");
    }
}

#[test]
fn dicts_names_and_expressions_are_kept_whole() {
    assert_eq!(read("defaultdict(<class 'list'>, {1: [2], (0, 1):\n set()})"), "{1=<2>|<0|1>=<>}");
    assert_eq!(
        read(r#"["a, [b]", 'it\'s', "\u00e9\ud83d\ude00", O'Brien]"#),
        "<a, [b]|it's|é😀|O'Brien>"
    );
    assert_eq!(read("[sqrt(2), 2 ** 3, 1 000,, #REF!]"), "<sqrt(2)|2 ** 3|1 000||#REF!>");
    assert_eq!(read("{'a': 1, 2}"), "{a=1|line 1: `2` is not `key: value`}");
    let lines = find("\n[1,\r\n\r\n 2]").unwrap().unwrap().items().map(|item| item.line);
    assert_eq!(Vec::from_iter(lines), [2, 4]);
}

#[test]
fn other_text_is_left_alone() {
    for text in [
        "",
        "1 2 3",
        "a 2\n[1]",
        "sqrt(2)",
        "sorted([2, 1])",
        "(1, 1) -> (1, 2)",
        "[1] 3 8",
        "a <- b",
    ] {
        assert_eq!(read(text), "none", "{text}");
    }
}

#[test]
fn code_that_could_change_the_data_is_refused() {
    for (text, message) in [
        ("x = [1, 2] * 3", "line 1: `* 3` follows the data"),
        ("np.array([[1, 2]]).T", "line 1: `.T` follows the data"),
        ("a = [1]\nb = [2]", "line 2: `b = [2]` follows the data"),
        ("n = 5\nedges = [(1, 2)]", "line 1: `n = 5` stands before the data"),
        ("[0 1\n 2 ... 9]", "line 2: `...` stands for data that was left out"),
        ("[1, (2]", "line 1: the bracket `]` has no partner"),
        ("[[1],\n[2]", "line 1: the bracket `[` has no partner"),
        ("['a, 2]", "line 1: a quote is not closed"),
        (&"[".repeat(99), "line 1: brackets nest 16 deep at most"),
    ] {
        assert!(read(text).starts_with(message), "{text}: {}", read(text));
    }
}

#[test]
fn no_text_panics() {
    let rng = &mut rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let pieces: Vec<_> =
        "[~]~(~)~{~}~[~]~,~;~:~ ~\n~\r~'~\"~\\~é~1~# ~x=~array(~c(~\\u~... ".split('~').collect();
    for _ in 0..200_000 {
        let length = rng.random_range(0..9);
        let middle =
            String::from_iter((0..length).map(|_| pieces[rng.random_range(0..pieces.len())]));
        assert!(!read(&format!("[{middle}]")).is_empty());
    }
}
