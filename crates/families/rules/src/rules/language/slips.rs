//! What to write in place of the habits of Python.

/// For `whole.name(…)`.
pub fn method(whole: &str, name: &str) -> String {
    let form = match name {
        "index" | "find" => format!("write `index({whole}, x)`, which counts from 1"),
        "count" => format!("write `sum(item == x for item in {whole})`"),
        "append" | "push" => format!("write `{whole} := {whole} + [x]`"),
        "extend" => format!("write `{whole} := {whole} + more`"),
        "insert" => format!("write `take({whole}, i - 1) + [x] + drop({whole}, i - 1)`"),
        "pop" => format!(
            "the last item is `{whole}[len({whole})]`, and the rest `take({whole}, len({whole}) - 1)`"
        ),
        "add" | "update" | "union" => format!("write `{whole} | {{x}}`"),
        "remove" | "discard" | "difference" => format!("write `{whole} - {{x}}`"),
        "intersection" => format!("write `{whole} & other`"),
        "issubset" => format!("write `{whole} <= other`"),
        "issuperset" => format!("write `{whole} >= other`"),
        "sort" | "reverse" => format!("write `{name}({whole})`"),
        "split" | "splitlines" => format!("write `rows({whole})`"),
        _ if ["itertools", "math"].contains(&whole) => format!("write `{name}(…)` alone"),
        "copy" => format!("no value is ever changed, so write just `{whole}`"),
        "length" | "len" | "size" => format!("write `len({whole})`"),
        _ => format!("write a function as `{name}({whole})`, and an item as `{whole}[1]`"),
    };
    format!("there are no methods: {form}")
}

pub fn slice(whole: &str, is_reversal: bool) -> String {
    match is_reversal {
        true => format!("there are no slices: write `reverse({whole})`"),
        false => format!(
            "there are no slices: `take({whole}, k)` is the first k items, and `drop({whole}, k)` is the rest"
        ),
    }
}

/// For a call of a name that is not defined.
pub fn function(name: &str) -> Option<&'static str> {
    Some(match name {
        "range" => "a range is written `a..b`, and includes both ends",
        "sorted" => "write `sort(a)`",
        "reversed" => "write `reverse(a)`",
        "set" | "frozenset" => "write `{x for x in a}`, or `{}` for an empty set",
        "list" | "tuple" => "write `[x for x in a]`, or `[]` for an empty list",
        "enumerate" => "write `for i in 1..len(a)`, and `a[i]` for the item",
        "zip" => "write `for i in 1..len(a)`, and then `a[i]` and `b[i]`",
        "combinations" => "write `subsets(S, k, k)`",
        "product" => "write `lists(S, k)`, or `{[x, y] for x in A for y in B}`",
        "next" => "write `only(S)` for the one item of a set, or `min(S)` for the first",
        "int" | "bool" => "a condition is a number already, 0 or 1",
        _ => return None,
    })
}

/// For a word that stands where it cannot.
pub fn word(word: &str) -> Option<&'static str> {
    Some(match word {
        "def" | "return" | "lambda" => "a function is one line, such as `let f(a, b) = a + b`",
        "import" | "from" => "there are no imports: every function is built in",
        "for" | "while" => {
            "there are no loops: give the move a parameter, or write `all(… for x in S)`"
        }
        "elif" => "write `a if c else b if d else e`",
        "is" => "write `==` or `!=`",
        _ => return None,
    })
}
