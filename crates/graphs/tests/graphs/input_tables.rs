use crate::input::{check, check_all};

#[test]
fn edge_lists_in_many_spellings() {
    check_all(
        "a-b 1.5/b-c 2",
        &[
            "a b 1.5\nb c 2",
            "a,b,1.50\r\n\r\nb,c,2\r\n",
            "\u{feff}Roads;;\nfrom;to;km\n;;\na;b;1,5\nb;c;2",
            "# comment\nweight\ttarget\tsource\n15e-1\tb\ta\n2\tc\tb",
            "\"a\", \"b\", \"1.5\"\n\"b\", \"c\", \"2\"",
            ",x,,y,weight\n,a,,b,1.5\n,b,,c,2",
            "a - b 1.5 # first\nb -- c: 2",
            "a-b 1.5, b-c 2",
            "a b 1,5\nb c 2,0",
            "a b: 1.5\nb c: 2",
            "1. a - b (1.5)\n2. b - c (2)",
            "(a, b, 1.5),\n(b, c, 2)",
            "(a, b, 1.5)/(b, c, 2)",
            "[\n  [\"a\", \"b\", 1.5],\n  [\"b\", \"c\", 2]\n]",
            "a b {'weight': 1.5, 'colour': 'red'}\nb c {'weight': 2}",
            "a,b,{'weight': 1.5, 'id': 7}\nb,c,{'weight': 2}",
            ",source,target,weight\n0,a,b,1.5\n1,b,c,2.0",
            "  source target  weight\n0      a      b     1.5\n1      b      c     2.0",
            "| from | to | cost |\n|---|---|---|\n| a | b | 1.5 |\n| b | c | 2 |",
            "Source,Target,Type,Id,Label,Weight\na,b,Undirected,0,,1.5\nb,c,Undirected,1,,2",
            "Person,Friend,Years\na,b,1.5\nb,c,2",
            "from,to,km\na,b,1.5\nfrom,to,km\nb,c,2",
            "My road network\n\n#source target weight\na b 1.5\n#a c 7\nb c 2",
            "3 2\na b 1.5\nb c 2",
        ],
    );
    check(&[
        ("8 9", "", "8-9"),
        ("a-b b-c", "", "a-b/b-c"),
        ("a<-b/b <- c/c => d", "", "b->a/c->b/c->d"),
        ("a -> b/b <-> c", "", "a->b/b->c/c->b"),
        ("s t\nt e", "", "s-t/t-e"),
        (r#"a-"-"/"-" - "="/---"#, "", r#"a-"-"/"-"-"=""#),
        ("a -> b -2\nb->a 0", "", "a->b -2/b->a 0"),
        ("New York -> Saint-Denis", "", r#""New York"->"Saint-Denis""#),
        ("Saint-Denis Paris\nParis a/b", "", r#""Saint-Denis"-Paris/Paris-"a/b""#),
        ("\"a, \"\"b\"\"\",c\nc,d e", "", r#""a, ""b"""-c/c-"d e""#),
        ("1,1 1,2\n1,2 2,2", "", r#""1,1"-"1,2"/"1,2"-"2,2""#),
        ("(0, 0) (0, 1) {}\n(0, 1) (1, 1) {}", "", r#""(0, 0)"-"(0, 1)"/"(0, 1)"-"(1, 1)""#),
        ("1.000000e+00 2.000000e+00\n2.000000e+00 3.000000e+00", "", "1-2/2-3"),
        ("a->b\nb-c", "", "!line 2: this edge has no arrow"),
        ("a,\"b\nb,c", "", "!line 1: a quote"),
        ("a -> b -> c\nc -> d", "", "!another notation"),
        ("(a, b) 3\n(b, c) 4", "", "!another notation"),
        ("a -> b c\nb -> c", "", "!a list of vertices"),
    ]);
}

#[test]
fn a_first_row_is_read_rightly_or_refused() {
    check(&[
        ("left,right\n1,2\n2,3", "", "1-2/2-3"),
        ("u v\nv w\nw u", "", "u-v/v-w/w-u"),
        ("a b\nc d\nd e", "", "a-b/c-d/d-e"),
        ("n1,n2\nn3,n4", "", "n1-n2/n3-n4"),
        ("u v\na b\nb c", "", "!--header yes or --header no"),
        ("Person,Friend\nAnn,Bob\nBob,Cy", "", "!line 1: `Person Friend` could be a header"),
        ("Person,Friend\nAnn,Bob\nBob,Cy", "header=yes", "Ann-Bob/Bob-Cy"),
        ("Al,Di\nAnn,Bob\nBob,Cy", "header=no", "Al-Di/Ann-Bob/Bob-Cy"),
        ("from,to\n", "", "!no edges"),
        ("Roads\r\nsource,target,weight\r\n", "", "!no edges"),
        ("target,weight\na,1\nb,2", "", "!--header"),
        ("0,1\n10,20\n20,30", "", "!the numbers of the columns"),
        ("3 3\n1 2\n2 3\n1 3", "", "1-2/2-3/1-3"),
        ("4 4\n0 1\n1 2\n2 3\n3 0", "", "0-1/1-2/2-3/3-0"),
        ("4\n3\n1 2\n2 3\n1 3", "", "1-2/2-3/1-3/\"4\""),
        ("4 3\n1 2 7\n2 3 7\n1 3 7", "", "1-2 7/2-3 7/1-3 7/\"4\""),
        ("4 3\n1 2\n2 3\n1 4", "", "!the numbers of vertices and edges or an edge"),
        ("4 3\n1 2\n2 3\n1 3", "header=yes", "1-2/2-3/1-3/\"4\""),
        ("4 3\n1 2\n2 3\n1 4", "header=no", "4-3/1-2/2-3/1-4"),
        ("1 2\n2 3\n3 1", "", "1-2/2-3/3-1"),
        ("4 3\n1 2\n2 3\n3 4", "", "1-2/2-3/3-4"),
        ("4 5\n1 2\n2 3\n3 4\n4 1", "", "!--header"),
        ("3\n0 1\n1 2\n2 0", "", "!a vertex of its own"),
        ("San Jose New York\nBoston Albany\nAlbany Troy", "", "!line 1"),
        ("Los Angeles Chicago 4\nBoston Albany 3\nAlbany Troy 2", "", "!line 1"),
        (",0,1,2\n0,10,20,5\n1,20,30,6\n2,10,30,7", "", "10-20 5/20-30 6/10-30 7"),
        ("d\na b\nb c", "", "!a vertex of its own"),
        ("d\na b\nb c", "header=no", "a-b/b-c/\"d\""),
        ("Edges:\na b\nb c", "", "a-b/b-c"),
    ]);
}

#[test]
fn columns_are_found_or_asked_for() {
    check_all(
        "10-20/20-30/10-30",
        &[
            "id,a,b\n1,10,20\n2,20,30\n3,10,30",
            ",0,1\n0,10,20\n1,20,30\n2,10,30",
            "\t0\t1\n0\t10\t20\n1\t20\t30\n2\t10\t30",
            "#,from,to\n1,10,20\n2,20,30\n3,10,30",
            "from,to,id\n10,20,7\n20,30,8\n10,30,9",
            "\"from\" \"to\"\n10 20\n20 30\n10 30",
        ],
    );
    check(&[
        ("0,a,b\n1,b,c", "", "a-b/b-c"),
        ("1,10,20\n2,20,30\n3,10,30", "", "!--columns 1,2 or --columns 2,3"),
        ("1,10,20\n2,20,30", "columns=2,3", "10-20/20-30"),
        ("id,parent,age\n1,2,30\n2,3,60", "", "!--columns"),
        ("id,parent,age\n1,2,30\n2,3,60", "columns=id,parent weight=none", "1-2/2-3"),
        ("Source,Target,Type\na,b,Directed\nb,c,Directed", "", "a->b/b->c"),
        (
            "Source,Target,Type\na,b,Directed\nb,c,Undirected",
            "",
            "!line 3: this edge is undirected",
        ),
        ("from,to,km,time\na,b,1,2", "", "!--weight time or --weight km"),
        ("from,to,km,time\na,b,3,2", "weight=km", "a-b 3"),
        ("from,to,lanes,toll\na,b,3,2", "", "!--weight lanes or --weight none"),
        ("from,to,lanes,toll\na,b,3,2", "count", "a-b"),
        ("from,to\na,b\nb,c,d", "", "!line 3"),
        ("a b 2", "weight=km", "!no column `km`"),
    ]);
}

#[test]
fn no_row_is_dropped() {
    check(&[
        ("from,to\n#1,#2\n#2,c", "", r##""#1"-"#2"/"#2"-c"##),
        ("from,to\n#1,c\nc,d", "", "!line 2: `#1,c` could be a comment or an edge"),
        ("%a,b\nb,c", "", "!a comment or an edge"),
        ("1 A\n2 B\n#\n1 2", "", "!TGF"),
        ("1,2 2,3 3,1", "", "!three edges"),
        ("1 -> 2, 3\n2 -> 1, 3\n3 -> 1, 2", "", "!lists of neighbours"),
        ("[[0, 1, 2], [1, 2, 0]]", "", "!the ends of three edges"),
        ("#my graph\na b\nb c", "", "a-b/b-c"),
        (
            "New York Boston\nBoston Albany\nAlbany Troy",
            "",
            "!line 1: `New York Boston` is not an edge",
        ),
        ("New York Troy\nBoston Albany\nAlbany Salem", "", "!line 1"),
        ("a b\nd\nb c", "", "a-b/b-c/\"d\""),
        ("a b\nb c\nEND", "", "!line 3: `END` could be a caption"),
        ("a b\nb c\nEND", "format=edges", "a-b/b-c/\"END\""),
        ("from,to\na,b\nc,", "", "!half an edge"),
    ]);
}

#[test]
fn weights_are_exact_and_never_made_up() {
    let roads = "from,to,km\nA,B,50\nB,C,70\nA,C,";
    check(&[
        (roads, "", "!line 4: this edge has no weight"),
        (roads, "default=2.5", "A-B 50/B-C 70/A-C 2.5"),
        (roads, "count", "A-B 50/B-C 70/A-C 1"),
        (roads, "weight=none", "A-B/B-C/A-C"),
        ("from,to,km\nA,B,50\nB,C,N/A", "", "!has no weight"),
        ("from,to,km\nA,B,50\nB,C,far", "", "!the weight `far`"),
        ("1 2 3\n2 4", "count", "!adjacency list or an edge with no weight"),
        ("a;b;1,234", "", "!--decimal"),
        ("a;b;1,234", "comma", "a-b 1.234"),
        ("a;b;1.250\nb;c;4,5", "", "!line 1: `1.250` could be"),
        ("a b 1e18\nb c 0.5", "", "!line 1: with the 1 decimals"),
    ]);
}

#[test]
fn repeats_follow_one_rule() {
    check(&[
        ("a b\nb a\nb c\nc b\nc c\nc c", "", "a-b/b-c/c-c"),
        ("a b\nb a\nb c\nc b", "repeats=keep", "a-b/a-b/b-c/b-c"),
        ("a b\nb a\nb c\nc b", "directed", "a->b/b->a/b->c/c->b"),
        ("a b\na b\nb c", "", "a-b/a-b/b-c"),
        ("a b\na b\nb c", "repeats=merge", "a-b/b-c"),
        ("a b\nb a\nb c", "", "!--repeats merge or --repeats keep"),
        ("a b\nb a\na b\nb a", "", "!--repeats merge or --repeats keep"),
        ("a b\nb a\nb c", "repeats=merge", "a-b/b-c"),
        ("a->b/a->b/b->a", "repeats=merge", "a->b/b->a"),
        ("a b 1\nb a 2", "", "!line 2: `b` to `a`, with another weight than on line 1"),
        ("a b 1\na b 2", "repeats=merge", "!another weight"),
    ]);
}

#[test]
fn names_that_look_alike_need_a_word() {
    check_all(
        "!--look-alikes merge or --look-alikes keep",
        &[
            "Salem,Dover\nDover,SALEM.",
            "Né,Dover\nDover,Ne\u{301}",
            "1 2\n2 3\n3 1.0",
            "A,B\nb,C\nA,C",
        ],
    );
    check(&[
        ("Paris,Lyon\nlyon,Paris", "alikes=merge", r#""Paris"-"Lyon""#),
        ("Paris,Lyon\nlyon,Paris", "alikes=keep", r#""Paris"-"Lyon"/"lyon"-"Paris""#),
        ("Müller,Möller\nMöller,Cy", "", "Müller-Möller/Möller-Cy"),
        ("a A\nb B\na B", "", "a-A/b-B/a-B"),
    ]);
}

#[test]
fn matrices() {
    check_all(
        "p edge 3 2/e 1 2/e 2 3",
        &[
            "0 1 0\n1 0 1\n0 1 0",
            "3\n0,1,0\n1,0,1\n0,1,0",
            "Adjacency matrix:\n010\n101\n010",
            "010/101/010",
            "[[0. 1. 0.]\n [1. 0. 1.]\n [0. 1. 0.]]",
            "array([[False, True, False], [True, False, True], [False, True, False]])",
            "A = [0 1 0; 1 0 1; 0 1 0];",
            "%%MatrixMarket matrix coordinate pattern symmetric\n% note\n3 3 2\n1 2\n2 3",
            "%%MatrixMarket matrix coordinate real general\n3 3 4\n1 2 1\n2 1 1\n2 3 1\n3 2 1",
        ],
    );
    check_all(
        "a-b 2/b-c 3.5",
        &[
            ",a,b,c\na,0,2,0\nb,2,0,3.5\nc,0,3.5,0",
            "town;a;b;c\na;;2;\nb;2;;3,5\nc;;3,5;",
            "   a  b  c\na  0  2  inf\nb  2  0  3.5\nc  inf  3.5  0",
            "a,b,c\n0,2,0\n2,0,3.5\n0,3.5,0",
            "a 0 2 0\nb 2 0 3.5\nc 0 3.5 0",
        ],
    );
    check(&[
        (",0,1,2\n0,0,1,0\n1,1,0,1\n2,0,1,0", "", "0-1/1-2"),
        ("0 1 0\n0 0 1\n1 0 0", "", "p edge 3 3/a 1 2/a 2 3/a 3 1"),
        ("0 1 1\n0 0 1\n0 0 0", "", "!with no way back"),
        ("0 1 1\n0 0 1\n0 0 0", "directed", "p edge 3 3/a 1 2/a 1 3/a 2 3"),
        ("0 1 1\n0 0 1\n0 0 0", "repeats=merge", "p edge 3 3/e 1 2/e 1 3/e 2 3"),
        ("0 1 2\n1 0 3\n2 3 0", "", "p edge 3 3/e 1 2 1/e 1 3 2/e 2 3 3"),
        ("0 1 1\n1 0 1\n1 1 0", "format=matrix", "p edge 3 3/e 1 2/e 1 3/e 2 3"),
        ("0 1 5\n2 0 3\n1 2 0", "", "!three weighted edges"),
        ("2 -1 -1\n-1 2 -1\n-1 -1 2", "", "!three weighted edges"),
        ("1 1 1\n1 0 1\n1 1 1", "", "!a grid or a matrix"),
        ("1 1\n1 0", "format=matrix", "p edge 2 2/e 1 1/e 1 2"),
        ("0 2 -1\n2 0 3\n-1 3 0", "", "!a weight or a missing edge"),
        ("0 1 1\n1 0 1", "format=matrix", "!no square matrix"),
    ]);
}

#[test]
fn adjacency_lists() {
    check_all(
        "a-b/a-c/b-c/\"d\"",
        &[
            "a: b c\nb: a c\nc: a b\nd:",
            "Adjacency list:\na: b, c\nb: a, c\nc: a, b\nd:",
            "a: [b, c]\nb: [a, c]\nc: [a, b]\nd: []",
            "a:b,c\nb:a,c\nc:a,b\nd:",
            "#-c\n# GMT\n# \na b c\nb c\nc\nd",
            "a,b,c\nb,a,c\nc,a,b\nd",
            "{'a': ['b', 'c'], 'b': ['a', 'c'], 'c': ['a', 'b'], 'd': []}",
            "{'a': {'b': {}, 'c': {}}, 'b': {'a': {}, 'c': {}}, 'c': {'a': {}, 'b': {}}, 'd': {}}",
        ],
    );
    check(&[
        ("1 2 3\n2 1 3\n3 1 2", "", "!--format edges or --format adjacency"),
        ("1 2 3\n2 1 3\n3 1 2", "format=adjacency", "1-2/1-3/2-3"),
        ("1 2 3 4\n2 1 3 4\n3 1 2 4\n4 1 2 3", "", "1-2/1-3/1-4/2-3/2-4/3-4"),
        ("1 2 3\n2 3 1\n3 1 4", "", "1-2 3/2-3 1/3-1 4"),
        ("a: b(2) c(3)\nb: a(2)\nc: a(3)", "", "a-b 2/a-c 3"),
        ("a: b 2\nb: a 2", "", "!a neighbour or a weight"),
        ("a -> b, c\nb -> c", "", "a->b/a->c/b->c"),
        ("a: b c\nb: c", "", "!with no way back"),
        ("a: b c\nb: c", "directed", "a->b/a->c/b->c"),
        ("a: b c\nb: c", "format=adjacency", "a-b/a-c/b-c"),
        ("[[1, 2], [0], [0]]", "format=adjacency", "0-1/0-2"),
    ]);
}
