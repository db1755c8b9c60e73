use unriddle_graphs::graph::Graph;

use crate::input::{check, check_all, network};

#[test]
fn pasted_data() {
    check_all(
        "1-2/2-3",
        &[
            "edges = [(1, 2),\n         (2, 3)]",
            "EdgeView([(1, 2), (2, 3)])",
            "MultiEdgeView([(1, 2, 0), (2, 3, 0)])",
            "array([[1., 2.],\n       [2., 3.]])",
            "[[1 2]\n [2 3]]",
            "(1, 2), (2, 3)",
            "{1 <-> 2, 2 <-> 3}",
            "[['from', 'to'], [1, 2], [2, 3]]",
        ],
    );
    check_all(
        "a-b 2/b-c 3",
        &[
            "EdgeDataView([('a', 'b', {'weight': 2}), ('b', 'c', {'weight': 3})])",
            "{('a', 'b'): 2, ('b', 'c'): 3}",
            "{'a': {'b': 2}, 'b': {'a': 2, 'c': 3}, 'c': {'b': 3}}",
            "{'a': [('b', 2)], 'b': [('a', 2), ('c', 3)], 'c': [('b', 3)]}",
            r#"[{"from": "a", "to": "b", "weight": 2}, {"from": "b", "to": "c", "weight": 3}]"#,
            r#"{"directed": false, "multigraph": false, "graph": {}, "nodes": [{"id": "c"}, {"id": "b"}, {"id": "a"}],
            "links": [{"weight": 2, "source": "a", "target": "b"}, {"weight": 3, "source": "b", "target": "c"}]}"#,
        ],
    );
    check(&[
        ("OutEdgeView([(1, 2), (2, 1)])", "", "1->2/2->1"),
        ("[((0,0), (0, 1)), ((0,1), (1, 1))]", "", r#""(0, 0)"-"(0, 1)"/"(0, 1)"-"(1, 1)""#),
        ("(1, 2)", "", "1-2"),
        ("{1: [], 2: []}", "", r#""1":/"2":"#),
        ("[1, 2, 3]", "", "!is not an edge"),
        ("[[1, 2], [2, 3, 4], [1]]", "", "!is not an edge"),
        ("(1, 1), (1, 2)\n(1, 2), (2, 2)", "", "!two edges or an edge between two tuples"),
        ("{'source': [1, 2], 'target': [2, 3]}", "", "!the columns of a table"),
        ("[(1, 2, {'km': 4})]", "", "!--weight km or --weight none"),
        ("[(1, 2, {'km': 4})]", "weight=km", "1-2 4"),
    ]);
}

#[test]
fn pictures() {
    let maze = network("#.S/T..", "").unwrap();
    assert_eq!((maze.from, maze.to, maze.graph.edges.len()), (Some(1), Some(2), 5));
    check(&[
        ("A small maze\r\nxoS\r\nE o o\r\n", "", "#.S/T.."),
        ("...\n..", "", "!line 2: 2 cells"),
        ("...\n.?.", "", "!line 2: `?`"),
        ("S.S", "", "!second start"),
    ]);
}

#[test]
fn dimacs() {
    check_all(
        "p edge 3 2/e 1 2/e 2 3",
        &[
            "p edge 3 4\ne 1 2\ne 2 1\ne 2 3\ne 3 2",
            "p col 3 2\ne 1 2\ne 2 1\ne 2 3\ne 3 2",
            "p edge 3 2\nn 1 5\nn 2 7\ne 1 2\ne 2 3",
            "c PACE\np tw 3 2\n1 2\n2 3",
        ],
    );
    check(&[
        ("c a/b\np edge 3 2\ne 1 2\ne 2 3\nl 5\nt 1 3\n", "", "p edge 3 2/e 1 2/e 2 3/l 5/t 1 3"),
        ("p max 2 1\nn 1 s\nn 2 t\na 1 2 9", "", "p edge 2 1/a 1 2 9/t 1 2"),
        ("p edge 3 3/e 1 2/e 2 1/e 2 3", "", "!--repeats"),
        ("p edge 2 1\ne 1 3", "", "!line 2: there is no vertex `3`"),
        ("p edge 2 2\ne 1 2", "", "!announces 2 edges"),
        ("p edge 9999999999 0", "", "!over the limit"),
    ]);
}

#[test]
fn six_bit_formats() {
    // The examples in the formats' description.
    let graph = |text| network(text, "").unwrap().graph;
    assert_eq!(graph("DQc"), Graph::unweighted(5, false, [(0, 2), (1, 3), (0, 4), (3, 4)]));
    assert_eq!(graph(":Fa@x^"), Graph::unweighted(7, false, [(0, 1), (0, 2), (1, 2), (5, 6)]));
    assert_eq!(graph("&DI?AO?"), Graph::unweighted(5, true, [(0, 2), (0, 4), (3, 1), (3, 4)]));
    assert_eq!(graph(&format!("~??~{}", "?".repeat(326))).vertices, 63);
    check(&[
        (">>graph6<<DQc\n", "", "DQc"),
        (">>sparse6<<:Fa@x^\n", "", ":Fa@x^"),
        (":Ab", "repeats=merge", "p edge 2 1/e 1 2"),
        ("DQc", "directed", "!undirected"),
        ("EooS", "", "!--format"),
        ("DQc\nDQc", "", "!--batch"),
        (">>graph6<<DQ", "", "!take 2 more characters"),
    ]);
}

#[test]
fn dot() {
    check(&[
        (
            "/* x */ digraph \"G\" {\n rankdir=LR; node [shape=box]\n a -> b -> c // y\n d }",
            "",
            "a->b/b->c/\"d\"",
        ),
        ("graph { a:p:n -- {b c b}; \"b\" -- \"x\" + \"y\" }", "", "a-b/a-c/b-xy"),
        (
            "graph { edge [weight=2]; subgraph s { edge [weight=3]; a -- b } b -- c; c -- d [weight=\"4\"] }",
            "",
            "a-b 3/b-c 2/c-d 4",
        ),
        ("strict graph { a -- b; b -- a; b -- c }", "", "a-b/b-c"),
        ("graph { a -- b; a -- b [penwidth=2] }", "", "a-b/a-b"),
        ("graph { a -- b [label=5] }", "", "!--weight label or --weight none"),
        ("graph { a -- b [label=5] }", "weight=label", "a-b 5"),
        ("digraph { a -> b [dir=both] }", "", "!`dir`"),
        ("graph { a -> b }", "", "!`--` here"),
        ("graph { a -- b } graph { }", "", "!more follows"),
        ("graph {\na -- b", "", "!line 2"),
        (&format!("graph {}", "{".repeat(99)), "", "!64 deep"),
    ]);
}

#[test]
fn graphml() {
    let file = |kind: &str, more: &str| {
        format!(
            r#"<?xml version="1.0"?><graphml xmlns="http://graphml.graphdrawing.org/xmlns">
            <key id="d0" for="edge" attr.name="weight"><default>2</default></key>
            <graph edgedefault="{kind}"><node id="z"/><node id="a&amp;b"/><node id="c"/>
            <edge source="a&amp;b" target="c"><data key="d0">1.5</data></edge>
            <edge source="c" target="c"/>{more}</graph></graphml>"#
        )
    };
    check(&[
        (&file("undirected", ""), "", r#""a&b"-c 1.5/c-c 2/"z""#),
        (&file("directed", ""), "", r#""a&b"->c 1.5/c->c 2/"z""#),
        (
            &file("directed", r#"<edge source="c" target="z" directed="false"/>"#),
            "",
            "!line 5: this edge is undirected",
        ),
        (&file("directed", "<hyperedge/>"), "", "!hyperedge"),
        (&file("directed", "</graph><graph>"), "", "!more follows"),
        ("<graphml><graph><node id='a'/>", "", "!ends inside"),
    ]);
}

#[test]
fn gml() {
    let file = |head: &str, label: &str| {
        format!(
            "Creator \"me\"\ngraph\n[ {head} # note\n node [ id 0 label \"a\" graphics [ id 9 ] ]
             node [ id 1 label \"{label}\" ] edge [ source 0 target 1 weight 2 ]
             edge [ source 1 target 0 weight 2 ] ]"
        )
    };
    check(&[
        (&file("", "&#233;"), "", "a-é 2"),
        (&file("multigraph 1", "b"), "", "a-b 2/a-b 2"),
        (&file("directed 1", "a"), "", "0->1 2/1->0 2"),
        ("graph [ node [ id 1 ] edge [ source 1 target 2 ] ]", "", "!no node has the id `2`"),
        ("graph [ node [ id 1 ]", "", "!not closed"),
    ]);
}
