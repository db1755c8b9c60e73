//! Texts that pass for a list of edges, and are or may be something else.

use crate::input::{check, check_all};

#[test]
fn the_first_lines_of_contests() {
    let triangle = "1-2/2-3/1-3";
    check(&[
        ("1\n3 3\n1 2\n2 3\n1 3", "", triangle),
        ("2\n3 3\n1 2\n2 3\n1 3\n2 1\n1 2", "", "!give one graph"),
        ("3\n0 1\n1 2\n2 0", "header=yes", "0-1/1-2/2-0"),
        ("4\n0 1\n1 2\n2 0", "header=yes", "0-1/1-2/2-0/\"3\""),
        ("4\n3\n1 2\n2 3\n1 3", "header=yes", "1-2/2-3/1-3/\"4\""),
        ("3\na b\nb c", "", "a-b/b-c"),
        ("0,1\na,b\nb,c", "header=yes", "a-b/b-c"),
        ("2\na b\nb c", "", "a-b/b-c"),
        ("3 3 1 3\n1 2\n2 3\n1 3", "", "!with more that plays no part"),
        ("3 3 1 3\n1 2\n2 3\n1 3", "header=yes", triangle),
        ("3 3 1\n1 2 5\n2 3 5\n1 3 5", "", "!--header yes or --header no"),
        ("3 3 1\n1 2 5\n2 3 5\n1 3 5", "header=yes", "1-2 5/2-3 5/1-3 5"),
        ("4 5\n1 2\n2 3\n3 4\n4 1\n1 3\n0 0", "", "!though 6 rows follow"),
        ("4 5\n1 2\n2 3\n3 4\n4 1\n1 3\n2\n1 4\n2 4", "header=yes", "!though 8 rows follow"),
    ]);
}

#[test]
fn a_remark_that_edges_are_directed() {
    let snap = "# Directed graph: a.txt\n# FromNodeId\tToNodeId\n1\t2\n2\t3";
    check_all(
        "!give --directed",
        &[snap, "% asym unweighted\n1 2\n2 3", "Directed graph\n1 2\n2 3"],
    );
    check(&[
        (snap, "directed", "1->2/2->3"),
        (snap, "repeats=merge", "1-2/2-3"),
        ("# Directed graph\na -> b", "", "a->b"),
        ("# not directed\na b", "", "a-b"),
        ("from,to,way\na,b,one-way\nb,c,one-way", "", "a->b/b->c"),
    ]);
}

#[test]
fn a_doubt_about_direction_stays_where_parallel_edges_do_not_show() {
    check(&[
        ("a b\nb a\nb c", "words", "a-b/a-b/b-c"),
        ("{'a': ['b'], 'b': ['c']}", "words", "!with no way back"),
        ("a: b\nb: a c", "words", "!--directed"),
        ("0 1 1\n0 0 1\n0 0 0", "words", "!with no way back"),
    ]);
}

#[test]
fn other_notations() {
    check_all(
        "!--format edges",
        &[
            "1 to 2\n2 to 3",
            "1 > 2\n2 > 3",
            "AB 2\nBC 3",
            "e 1 2\ne 2 3\ne 3 1",
            "1 0 1\n1 1 0\n0 1 1\n0 0 0",
            "from,to\nA,B\nB,NA",
            "[[1, 1], [0, 1]]",
            "[[1, 3], [0, 2], [1, 3], [0, 2]]",
        ],
    );
    check(&[
        ("from,to\nA,B\nB,NA", "format=edges", "A-B/B-NA"),
        ("X,Y,n/a\nA,B,5\nB,C,7", "", "!line 1"),
        ("a 1\nb {}\nb 0", "", "!another notation"),
        ("a-b 3\nb-c 4\na-c -", "", "!line 3"),
        ("*Vertices 2\n*Edges\n1 2", "", "!Pajek"),
        ("a - b = 2\nb — c = 3", "", "a-b 2/b-c 3"),
        ("flowchart LR\n  a --- b\n  b --- c", "", "a-b/b-c"),
        ("- 2 -\n2 - 3\n- 3 -", "", "p edge 3 2/e 1 2 2/e 2 3 3"),
        ("  a b c\na - 2 -\nb 2 - 3\nc - 3 -", "", "a-b 2/b-c 3"),
    ]);
}

#[test]
fn what_programs_print() {
    check_all(
        "1-2/2-3/2-4",
        &[
            "index,0,1\n0,1,2\n1,2,3\n2,2,4",
            "   source  target\n0       1       2\n1       2       3\n2       2       4",
            "     [,1] [,2]\n[1,]    1    2\n[2,]    2    3\n[3,]    2    4",
            "Graph 1, order 4.\n  1 : 2;\n  2 : 1 3 4;\n  3 : 2;\n  4 : 2;",
            "[(1, 2, None), (2, 3, None), (2, 4, None)]",
            "adj = [[2], [1, 3, 4], [2], [2]]",
            "G = nx.Graph([(1, 2), (2, 3), (2, 4), (2, 1)])",
            "import networkx as nx\nG = nx.Graph()\nG.add_edges_from([(1, 2), (2, 3), (2, 4)])",
        ],
    );
    check(&[
        ("from to\n1 1 2\n2 2 3\n3 2 4", "columns=2,3", "1-2/2-3/2-4"),
        ("[[1], [0, 2], [1], []]", "", "0-1/1-2/\"3\""),
        ("[[1, 2], [0, 2], [0, 1]]", "", "1-2/0-2/0-1"),
        ("G = nx.DiGraph()\nG.add_weighted_edges_from([(1, 2, 5)])", "", "1->2 5"),
        ("nx.MultiGraph([(1, 2), (2, 1)])", "", "1-2/1-2"),
        ("G.add_edge(3, 1)\nG.add_edges_from([(1, 2), (2, 3)])", "", "!line 1"),
    ]);
}
