use super::*;

fn network(text: &str) -> Network {
    match read(text, Reading::default()).unwrap_or_else(|error| panic!("{text:?}: {error}")) {
        Input::Network(network) => network,
        Input::Sizes(sizes) => panic!("{text:?} was read as {sizes:?}"),
    }
}

/// Also checks that the canonical text reads back.
fn canonical(text: &str) -> String {
    let first = network(text);
    let again = network(&first.text);
    assert_eq!((&again.text, &again.graph,), (&first.text, &first.graph));
    first.text
}

fn fault(text: &str) -> String {
    read(text, Reading::default()).expect_err(text).to_string()
}

#[test]
fn sizes_and_ranges() {
    let sizes = |text| match read(text, Reading::default()) {
        Ok(Input::Sizes(sizes)) => sizes,
        other => panic!("{other:?}"),
    };
    for text in ["8", "8x8", "8 × 8", "8X8\r\n"] {
        assert_eq!(sizes(text), Sizes::One(Size { rows: 8, cols: 8 }));
    }
    assert_eq!(sizes("1..18"), Sizes::Range { rows: None, cols: None, indices: 1..=18 });
    assert_eq!(sizes("3x2..9"), Sizes::Range { rows: Some(3), cols: None, indices: 2..=9 });
}

#[test]
fn edge_lists_in_many_spellings() {
    for text in [
        "a b 1.5\nb c 2",
        "a,b,1.50\r\n\r\nb,c,2\r\n",
        "\u{feff}Roads;;\nfrom;to;km\n;;\na;b;1,5\nb;c;2",
        "# comment\nweight\ttarget\tsource\n15e-1\tb\ta\n2\tc\tb",
        "\"a\", \"b\", \"1.5\"\n\"b\", \"c\", \"2\"",
        ",x,,y,weight\n,a,,b,1.5\n,b,,c,2",
        "a - b 1.5 # first\nb -- c: 2",
        "a-b 1.5, b-c 2",
        "a b 1,5\nb c 2,0",
        "(a, b, 1.5),\n(b, c, 2)",
        "[(a, b, 1.5), (b, c, 2)]",
        "[\n  [\"a\", \"b\", 1.5],\n  [\"b\", \"c\", 2]\n]",
    ] {
        assert_eq!(canonical(text), "a-b 1.5/b-c 2", "{text:?}");
    }
    for (text, expected) in [
        ("1 2", "1-2"),
        ("a-b b-c", "a-b/b-c"),
        ("a<-b/b <- c/c => d", "b->a/c->b/c->d"),
        ("s t\nt e", "s-t/t-e"),
        (r#"a-"-"/"-" - "="/---/"--","--""#, r#"a-"-"/"-"-"=""#),
        ("a -> b -2\nb->a 0", "a->b -2/b->a 0"),
        ("New York -> Saint-Denis", r#""New York"->"Saint-Denis""#),
        ("Saint-Denis Paris\nParis a/b", r#""Saint-Denis"-Paris/Paris-"a/b""#),
        ("\"a, \"\"b\"\"\",c\nc,d e", r#""a, ""b"""-c/c-"d e""#),
        ("1,1 1,2\n1,2 2,2", r#""1,1"-"1,2"/"1,2"-"2,2""#),
    ] {
        assert_eq!(canonical(text), expected);
    }
}

#[test]
fn a_doubtful_reading_gets_a_notice() {
    for (text, edges, notice) in [
        ("left,right\n1,2\n2,3", 2, "skipped"),
        ("u v\na b\nb c", 2, "skipped"),
        ("u v\nv w\nw u", 3, "read as an edge"),
        ("town,city\na,b\nb,c", 3, "read as an edge"),
        ("Salem,Dover\nDover,SALEM.", 2, "look alike"),
        ("Né,Dover\nDover,Ne\u{301}", 2, "look alike"),
        ("3 2\n1 2\n2 3", 3, "read as an edge"),
        ("1 2\n2 3\n3 1.0", 3, "look alike"),
        ("a b\nb a\nb c\nc b", 4, "both directions"),
        ("8 9", 1, "write 8x9"),
    ] {
        let network = network(text);
        assert_eq!(network.graph.edges.len(), edges, "{text:?}");
        assert!(network.notices[0].contains(notice), "{text:?}");
    }
}

#[test]
fn pictures_dimacs_and_graph6() {
    assert_eq!(canonical("A small maze\r\nxoS\r\nE o o\r\n"), "#.S/T..");
    let maze = network("#.S/T..");
    assert_eq!((maze.from, maze.to, maze.graph.edges.len()), (Some(1), Some(2), 5));
    let dimacs = "c a/b\np edge 3 2\ne 1 2\ne 2 3\nl 5\nt 1 3\n";
    assert_eq!(canonical(dimacs), "p edge 3 2/e 1 2/e 2 3/l 5/t 1 3");
    // The example in the format's description.
    assert_eq!(canonical(">>graph6<<DQc\n"), "DQc");
    assert_eq!(network("DQc").graph, Graph::unweighted(5, false, [(0, 2), (1, 3), (0, 4), (3, 4)]));
    assert_eq!(network(&format!("~??~{}", "?".repeat(326))).graph.vertices, 63);
}

#[test]
fn faults_are_named() {
    for (text, expected) in [
        ("0x3", "1 at least"),
        ("5..2", "upwards"),
        ("my-graph.txt", "not a file"),
        ("a b\nc\nb d", "line 2: `c` is not an edge"),
        ("a b 1\nb c fast", "line 2: the weight `fast`"),
        ("from,to\n", "no edges"),
        ("Roads\r\nsource,target,weight\r\n", "no edges"),
        ("target,weight\na,1\nb,2", "not the other end"),
        ("a;b;1,234", "ambiguous"),
        ("a;b;1.250\nb;c;4,5", "line 1: the weight `1.250` is ambiguous"),
        ("a b 1e18\nb c 0.5", "line 1: with the 1 decimals"),
        ("0 1 1\n1 0 1\n1 1 0", "adjacency matrix"),
        ("a: b\nb: c", "neighbours"),
        ("%%MatrixMarket matrix\n3 3 2\n2 1\n3 2", "Matrix Market"),
        ("a->b\nb-c", "line 2: this edge has no arrow"),
        ("a,\"b\nb,c", "line 1: a quote"),
        ("...\n..", "line 2: 2 cells"),
        ("...\n.?.", "line 2: `?`"),
        ("S.S", "second start"),
        ("p edge 2 1\ne 1 3", "line 2: there is no vertex `3`"),
        ("p edge 2 2\ne 1 2", "announces 2 edges"),
        ("p edge 9999999999 0", "over the limit"),
        ("EooS", "--format"),
        ("DQc\nDQc", "--batch"),
        (">>graph6<<DQ", "take 2 more characters"),
    ] {
        assert!(fault(text).contains(expected), "{text:?}: {}", fault(text));
    }
}

#[test]
fn names_are_found_and_their_words_differ() {
    let names = Names::listed(["a b", "a_b", "Boston"].map(String::from).into());
    for vertex in 0..3 {
        assert_eq!(names.find_word(&names.word(vertex)), Ok(vertex));
        assert_eq!(names.find(&names.name(vertex)), Ok(vertex));
    }
    assert!(names.find("bostn").unwrap_err().ends_with("try `Boston`"));
}

#[test]
fn any_text_is_refused_or_reads_back() {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    let pieces: Vec<_> = "a!b!é!1!2! ! !\n!\n!,!;!\t!-!->!–!\"!/!.!#!x!S!to!from!~!:!(!)![!]!<-"
        .split('!')
        .collect();
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    for round in 0..50_000 {
        let text: String = (0..round % 14).map(|_| *pieces.choose(&mut random).unwrap()).collect();
        if let Ok(Input::Network(_)) = read(&text, Reading::default()) {
            canonical(&text);
        }
    }
}
