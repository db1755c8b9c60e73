use unriddle_twisty::cube::cubies::*;
use unriddle_twisty::cube::symmetry::Symmetry;
use unriddle_twisty::cube::turn::Turn;

#[test]
fn the_turn_r_moves_the_usual_pieces() {
    let turned = Cubies::of(Turn::new(1, 1));
    assert_eq!(turned.corners, [4, 1, 2, 0, 7, 5, 6, 3]);
    assert_eq!(turned.twists, [2, 0, 0, 1, 1, 0, 0, 2]);
    assert_eq!(turned.edges, [8, 1, 2, 3, 11, 5, 6, 7, 4, 9, 10, 0]);
}

#[test]
fn a_symmetry_maps_a_cube_as_it_maps_its_turns() {
    let turns = [3, 0, 8, 13, 9, 17, 4, 6, 14].map(Turn);
    let cube = Cubies::SOLVED.after(&turns);
    assert_eq!(cube.then(&cube.inverse()), Cubies::SOLVED);
    for (index, symmetry) in Symmetry::all().iter().enumerate() {
        let image = symmetry.cube(&cube);
        assert_eq!(image, Cubies::SOLVED.after(&turns.map(|turn| symmetry.turn(turn))));
        assert_eq!(Symmetry::all()[symmetry.inverse()].cube(&image), cube);
        assert_eq!(symmetry.faces[index / 16] % 3, 0);
        assert!(index % 16 != 0 || !symmetry.mirrors);
    }
}
