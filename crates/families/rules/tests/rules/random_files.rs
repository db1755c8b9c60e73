//! Small random rule files, of kinds in which each derivation has something to find.

use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

type Random = ChaCha8Rng;

pub fn random_file(seed: u64) -> String {
    let kinds = [arithmetic, shuffles, sliding, places, switches, jumps, pushes, stacks];
    // Robots take long to analyse, so they come seldom.
    let kind = if seed % 71 == 70 { robots } else { kinds[seed as usize % kinds.len()] };
    kind(&mut Random::seed_from_u64(seed))
}

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    *items.choose(random).unwrap()
}

fn cost(random: &mut Random, by: &str) -> String {
    pick(random, &["", "", "", "  cost 2\n", "  cost 1 + BY % 3\n", "  cost 1 + BY % 2 * 70\n"])
        .replace("BY", by)
}

fn shuffled(random: &mut Random, mut items: Vec<usize>) -> Vec<usize> {
    items.shuffle(random);
    items
}

fn subset(random: &mut Random, n: usize, count: usize) -> String {
    format!("{{{}}}", shuffled(random, (1..=n).collect())[..count].iter().join(","))
}

/// Pairs of neighbours, both ways round: a ring or a grid, perhaps with one more pair.
fn edges(random: &mut Random, n: usize) -> String {
    let mut edges = match random.random() {
        true => (1..=n).map(|it| [it, it % n + 1]).collect_vec(),
        false => (1..=n).flat_map(|it| [[it, it + 2], [it, it + it % 2]]).collect(),
    };
    edges.extend(random.random_bool(0.4).then(|| [0; 2].map(|_| random.random_range(1..=n))));
    let edges = edges.iter().filter(|[a, b]| a != b && *b <= n);
    format!("let Edges = {{{}}}\n", edges.map(|[a, b]| format!("[{a},{b}],[{b},{a}]")).join(","))
}

fn arithmetic(random: &mut Random) -> String {
    #[rustfmt::skip]
    const CONDITIONS: [&str; 12] = [
        "true", "row[p] < 3", "row[0] == row[1]", "row[0] != 2", "p in some", "p not in some", "len(some) == 1", "odd > 0",
        "odd + row[p] == 2", "some == {}", "row[1 - p] > 1 or odd == 4", "row[0] * odd != 3",
    ];
    #[rustfmt::skip]
    const EFFECTS: [&[&str]; 4] = [
        &["row[p] := 1", "row := [row[1], row[0]]", "row[p] := row[1 - p]", "row[p] := row[p] % 3 + 1", "row[p] := row[p] + 1",
            "row[p] := 4 - row[p]", "row[len(some) % 2] := 2", "row[0] := 3 if p in some else 1", "row[p] := 6 // (odd - 1)"],
        &["odd := 4", "odd := [4, -3, 1][row[p]]", "odd := 1 if odd < 0 else -3"],
        &["some := some ^ {p}", "some := some | {p}", "some := {1 - x for x in some}", "some := {row[p] % 2}", "some := {}"],
        &["pile := take([p] + pile, 2)", "pile := drop(pile, 1)", "pile := [x for x in pile if x != p]", "pile := [row[p] % 2]"],
    ];
    let mut text = "let p = 0\nvar row[0..1]: 1..3 = 1\nvar odd: {-3, 1, 4} = 1\nvar some: set of 0..1 = {}\nvar pile: list of 0..1 max 2 = []\n".to_string();
    for number in 0..random.random_range(2..=4) {
        text += &format!(
            "move go{number}(p in 0..1)\n  if {}\n{}",
            pick(random, &CONDITIONS),
            cost(random, "row[p]")
        );
        let count = random.random_range(1..=3);
        for forms in Vec::from_iter(EFFECTS.sample(random, count)) {
            text += &format!("  {}\n", pick(random, forms));
        }
    }
    let [first, second] = [0; 2].map(|_| pick(random, &CONDITIONS[1..]));
    let always = pick(
        random,
        &["", "always row[0] != 2 or odd != 4\n", "always len(pile) + len(some) < 3\n"],
    );
    text + &format!(
        "{always}goal ({first}) and ({second}) and {}",
        pick(random, &["row[1] > 1", "pile == [1]"])
    )
}

fn shuffles(random: &mut Random) -> String {
    let (n, kinds) = (random.random_range(5..=6), pick(random, &[2, 3, 6, 6]));
    let target = (0..n).map(|it| it % kinds).collect_vec();
    let (start, cycle) = (shuffled(random, target.clone()), shuffled(random, (1..=n).collect()));
    let moves = [
        "move flip(k in 2..n)\nCOST  a := [a[k + 1 - i] if i <= k else a[i] for i in 1..n]\n".to_string(),
        "move swap(k in 1..n)\nCOST  a[k] := a[k % n + 1]\n  a[k % n + 1] := a[k]\n".into(),
        "move spin(k in 1..n)\nCOST  a := [a[(2 * k + 1 - i) % n + 1] if (i - k) % n < 3 else a[i] for i in 1..n]\n".into(),
        "move roll(k in 1..n - 2)\nCOST  a[k] := a[k + 1]\n  a[k + 1] := a[k + 2]\n  a[k + 2] := a[k]\n".into(),
        format!("move mix(k in 1..1)\nCOST  a := [a[i] for i in {cycle:?}]\n"),
        format!("move paint(k in 1..1)\nCOST  a := [(x + 1) % {} for x in a]\n", kinds.min(n)),
    ];
    let count = random.random_range(1..=2);
    let moves = moves.sample(random, count).join("").replace("COST", &cost(random, "k"));
    let goal = pick(
        random,
        &[
            "a == target",
            "a == target",
            "take(a, 3) == take(target, 3)",
            "any(drop(a, i) + take(a, i) == target for i in 1..n)",
        ],
    );
    format!(
        "let n = {n}\nlet target = {target:?}\nvar a[1..n]: 0..{} = {start:?}\n{moves}goal {goal}",
        kinds.min(n) - 1
    )
}

fn sliding(random: &mut Random) -> String {
    let (n, kinds) = (6, pick(random, &[3, 6, 6]));
    let target = (0..n).map(|it| it.min(1) * (1 + it % (kinds - 1))).collect_vec();
    let start = shuffled(random, target.clone());
    let gap = 1 + start.iter().position(|&it| it == 0).unwrap();
    let moves = [
        "move slide(p, q in Edges)\n  if at[q] == 0\nCOST  at[q] := at[p]\n  at[p] := 0\n".to_string(),
        format!("var gap: 1..6 = {gap}\nmove slide(p in 1..6)\n  if [p, gap] in Edges\nCOST  at[gap] := at[p]\n  at[p] := 0\n  gap := p\n"),
        "let gap() = min(q for q in 1..6 if at[q] == 0)\nmove slide(p in 1..6)\n  if [p, gap()] in Edges\nCOST  at[gap()] := at[p]\n  at[p] := 0\n".into(),
    ];
    let moves = moves
        .choose(random)
        .unwrap()
        .replace("p, q in Edges)\n", "e in Edges)\n  let p = e[1]\n  let q = e[2]\n");
    let by = pick(random, &["p", "at[p]"]);
    let moves = moves.replace("COST", &cost(random, by));
    format!(
        "{}var at[1..6]: 0..{} = {start:?}\n{moves}goal at == {target:?}",
        edges(random, n),
        kinds - 1
    )
}

/// Pieces that each have a variable for their place, and perhaps a set that says the same again.
fn places(random: &mut Random) -> String {
    let (n, count) = (6, random.random_range(2..=5));
    let [start, target] = [0; 2].map(|_| shuffled(random, (1..=n).collect())[..count].to_vec());
    let (more, guard, effect) = pick(
        random,
        &[
            ("", "to not in at", ""),
            (
                "var full: set of 1..6 = {x for x in start}\n",
                "to not in full",
                "  full := (full - {at[i]}) | {to}\n",
            ),
        ],
    );
    let goal = pick(
        random,
        &["at == target", "{x for x in at} == {x for x in target}", "at[1] == target[1]"],
    );
    format!(
        "{}let start = {start:?}\nlet target = {target:?}\nvar at[1..{count}]: 1..6 = start\n{more}\
         move go(i in 1..{count}, to in 1..6)\n  if [at[i], to] in Edges and {guard}\n{}  at[i] := to\n{effect}goal {goal}",
        edges(random, n),
        cost(random, "to")
    )
}

fn switches(random: &mut Random) -> String {
    let (n, colours) = pick(random, &[(7, 2), (6, 2), (5, 3), (4, 4)]);
    let start = (0..n).map(|_| random.random_range(0..colours)).collect_vec();
    let goal = pick(
        random,
        &["not any(c)", "not any(drop(c, 1))", "all(x == c[1] for x in c)", "sum(c) == 1"],
    );
    let guard = pick(random, &["true", "true", "true", "c[k] > 0"]);
    format!(
        "{}var c[1..{n}]: 0..{} = {start:?}\nmove press(k in 1..{n}, times in 1..{})\n  if {guard}\n{}  \
         c := [(c[i] + times * (i == k or [i, k] in Edges)) % {colours} for i in 1..{n}]\ngoal {goal}",
        edges(random, n),
        colours - 1,
        random.random_range(1..=2),
        cost(random, "k")
    )
}

fn jumps(random: &mut Random) -> String {
    let (n, effect) = (9, pick(random, &["{a, a % n + 1}", "{a, a % n + 1}", "{a}"]));
    let last = subset(random, n, 2);
    let goal = pick(
        random,
        &["len(pegs) == 1", "len(pegs) <= 2", "pegs == LAST", "LAST <= pegs and 1 not in pegs"],
    );
    let count = random.random_range(1..=7);
    format!(
        "let n = {n}\nvar pegs: set of 1..n = {}\nmove jump(a in pegs, d in {{-1, 1}})\n  let b = (a + d - 1) % n + 1\n  \
         let c = (b + d - 1) % n + 1\n  if (b in pegs or len(pegs) == 1) and c not in pegs\n{}  pegs := (pegs - {}) | {{c}}\ngoal {}",
        subset(random, n, count),
        cost(random, "a"),
        effect.replace("a % n + 1", "b"),
        goal.replace("LAST", &last)
    )
}

fn pushes(random: &mut Random) -> String {
    let mut cells =
        pick(random, &["@$$..          ", "@$*.#          ", "@$.##  #       ", "@**$.          "])
            .chars()
            .collect_vec();
    cells.shuffle(random);
    let (level, wraps) =
        (cells.chunks(5).map(String::from_iter).join("/"), random.random_bool(0.7));
    let plus = if wraps {
        "[(p[1] + d[1] - 1) % 3 + 1, (p[2] + d[2] - 1) % 5 + 1]"
    } else {
        "[p[1] + d[1], p[2] + d[2]]"
    };
    format!(
        "let level = \"{level}\"\nlet Floor = cells(level, \" .$*@\")\nlet plus(p, d) = {plus}\n\
         var man: Floor = min(cells(level, \"@\"))\nvar boxes: set of Floor = cells(level, \"$*\")\n\
         move go(d in {{[-1, 0], [0, -1], [0, 1], [1, 0]}})\n  let to = plus(man, d)\n  let far = plus(to, d)\n  \
         if to in Floor and (to not in boxes or far in Floor and far not in boxes)\n{}  man := to\n  \
         boxes := (boxes - {{to}}) | {{far}} if to in boxes else boxes\ngoal cells(level, \".*\") <= boxes",
        cost(random, "(to in boxes)")
    )
}

fn stacks(random: &mut Random) -> String {
    let (items, guard, goal) = pick(
        random,
        &[
            (
                [1, 2, 3, 4],
                "not s[b] or s[a][1] < s[b][1]",
                "s[3] == [1, 2, 3] or s[2] == [1, 2, 3]",
            ),
            ([1, 2, 3, 4], "true", "s[1] == [1, 2, 3]"),
            (
                [1, 1, 2, 2],
                "not s[b] or s[a][1] == s[b][1]",
                "all(not t or t == [t[1]] * 2 for t in s)",
            ),
            ([1, 1, 2, 3], "true", "any(t == [3, 1, 1] for t in s)"),
        ],
    );
    let (items, cut) = (shuffled(random, items.into()), random.random_range(1..=3));
    format!(
        "var s[1..3]: list of 1..4 max 3 = [{:?}, {:?}, []]\nmove top(a in 1..3, b in 1..3)\n  \
         if a != b and s[a] and len(s[b]) < 3 and ({guard})\n{}  s[a] := drop(s[a], 1)\n  s[b] := take(s[a], 1) + s[b]\ngoal {goal}",
        &items[..cut],
        &items[cut..],
        cost(random, "s[a][1]")
    )
}

/// Pieces that slide until they are blocked, on a board of many cells.
fn robots(random: &mut Random) -> String {
    let cells = (1..=6).cartesian_product(1..=6).map(|(row, column)| [row, column]).collect_vec();
    let cells = cells.sample(random, 6).collect_vec();
    format!(
        "let Board = {{[r, c] for r in 1..6 for c in 1..6}} - {{x for x in {:?}}}\nvar at[1..2]: Board = {:?}\n\
         let step(p, d, s) = [p[1] + s * d[1], p[2] + s * d[2]]\nmove go(i in 1..2, d in {{[-1, 0], [0, -1], [0, 1], [1, 0]}})\n  \
         let k = min(s - 1 for s in 1..6 if step(at[i], d, s) not in Board or step(at[i], d, s) in at)\n{}  \
         at[i] := step(at[i], d, k)\ngoal {:?} {}",
        &cells[..3],
        &cells[3..5],
        cost(random, "k"),
        cells[5],
        pick(random, &["in at", "== at[1]"])
    )
}
