//! Tests that an opponent cannot see a player's secrets. They measure the finished frames, and
//! share no arithmetic with the layout.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::Config;
use crate::base::language::Language;
use crate::base::seeded::seeded;
use crate::config::{PageSize, PrintSettings};
use crate::game::{Board, Fleet, Game, Grid, PlayerId, Tournament};
use crate::kit::Part;
use crate::kit::geometry::arrangement::Cover;
use crate::kit::geometry::blank_page::BlankPage;
use crate::kit::geometry::extras::Extra;
use crate::kit::geometry::panel::Sea;
use crate::kit::geometry::side::Head;
use crate::kit::geometry::{Arrangement, style};
use crate::typeset::layout::{Frame, Item, Length, Meaning, Point, Role, Segment, mm};

/// How far from the paper's edge a wall hides the table, in millimetres, from eyes 45 cm above the
/// table and 70 cm away.
fn hidden_to(fold: f32) -> f32 {
    fold + fold * 700.0 / (450.0 - fold)
}

/// A match is a figure too, made of a stamp that holds those of its parts.
fn is_single_figure(role: &Role, frame: &Frame) -> bool {
    matches!(role, Role::Figure { .. }) && !matches!(frame.items(), [(_, Item::Stamp(_))])
}

/// What a page has, in millimetres from its far edge.
#[derive(Default)]
struct Seen {
    fold: Option<f32>,
    asks_for_book: bool,
    /// The top and bottom edge of each.
    secrets: Vec<(f32, f32)>,
    search_grids: usize,
}

impl Seen {
    fn look_at(&mut self, frame: &Frame, corner: Point) {
        for (offset, item) in frame.items() {
            let at = corner + *offset;
            match item {
                Item::Stamp(stamp) => self.look_at(stamp, at),
                Item::Group(group) => match &group.meaning {
                    Meaning::Tag(tag) if is_single_figure(&tag.role, &group.frame) => {
                        self.note_figure(&tag.role, at.y, group.frame.height);
                    }
                    _ => self.look_at(&group.frame, at),
                },
                Item::Shape(shape) if shape.stroke == Some(style::FOLD_LINE) => {
                    if let Segment::Move(start) = shape.path.0[0] {
                        self.fold = Some((at.y + start.y) / mm(1.0));
                    }
                }
                Item::Text(text) => self.asks_for_book |= text.run.text.contains("book"),
                _ => {}
            }
        }
    }

    fn note_figure(&mut self, role: &Role, top: Length, height: Length) {
        let Role::Figure { description } = role else {
            return;
        };
        let secret = [
            "Empty own grid",
            "Boxes for coordinates",
            "A box for the first",
        ];
        if secret.iter().any(|start| description.starts_with(start)) {
            self.secrets.push((top / mm(1.0), (top + height) / mm(1.0)));
        } else if description.starts_with("Empty search grid") {
            self.search_grids += 1;
        }
    }
}

/// The pages of player A and of the finalists, who have one match each, and of a duel.
fn assert_secrets_are_hidden(settings: &str) {
    let config = Config::parse(format!("{{players: 2, finals: 2, {settings}}}")).unwrap();
    let plan = config.check().unwrap();
    let parts = [Part::Player(PlayerId(0)), Part::Finals, Part::Duel];
    let kit = plan
        .lay_out_kit(&Language::english(), &parts, None)
        .unwrap();
    let (mut secrets, mut search_grids) = (0, 0);
    for page in &kit.value.pages {
        let mut seen = Seen::default();
        seen.look_at(&page.frame, Point::default());
        secrets += seen.secrets.len();
        search_grids += seen.search_grids;
        for &(top, foot) in &seen.secrets {
            let is_in_shadow = |fold| top > fold && foot <= hidden_to(fold);
            let is_hidden = seen.fold.map_or(seen.asks_for_book, is_in_shadow);
            assert!(is_hidden, "{settings}: {top} to {foot}, {:?}", seen.fold);
        }
    }
    assert!(search_grids >= 5, "{settings}");
    let per_match = if plan.tournament().board == Board::Paper {
        2
    } else {
        1
    };
    assert!(secrets >= search_grids * per_match, "{settings}");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_secret_lies_in_the_shadow_or_behind_a_book(
        (columns, rows) in (2..=26usize, 2..=26usize),
        (targets, shots) in (0.0..1.0f32, 0.0..1.0f32),
        ships in prop::option::of(1..=10usize),
        page_size in select(&["a4", "letter"]),
        board in select(&["paper", "glasses"]),
    ) {
        let cells = columns * rows;
        let hidden = match ships {
            Some(ships) => format!("ships: {:?}", vec![2; ships.min(cells / 4)]),
            None => format!("targets: {}", 1 + (targets.powi(3) * (cells - 1) as f32) as usize),
        };
        let shots = 1 + (shots * cells as f32) as usize;
        assert_secrets_are_hidden(&format!(
            "grid: {columns}x{rows}, {hidden}, shots: {shots}, \
             page_size: {page_size}, board: {board}"
        ));
    }

    #[test]
    fn no_label_on_a_players_sheet_is_cut_short(
        (columns, rows) in prop_oneof![(2..=7usize, 2..=7usize), (2..=26usize, 2..=26usize)],
        (players, tables) in (2..=14usize, 1..=4usize),
        hidden in select(&["targets: 1", "targets: 3", "ships: [2]", "ships: [1, 1]"]),
        language in any::<Index>(),
        page_size in select(&["a4", "letter"]),
        board in select(&["paper", "glasses"]),
        starters in select(&["lot", "planned"]),
    ) {
        let settings = format!(
            "{{players: {players}, tables: {tables}, finals: {}, grid: {columns}x{rows}, {hidden}, \
             shots: 3, page_size: {page_size}, board: {board}, starters: {starters}}}",
            1 << players.ilog2(),
        );
        let plan = Config::parse(settings.clone()).unwrap().check().unwrap();
        let parts = [Part::Player(PlayerId(1)), Part::Finals, Part::Spare, Part::Duel];
        let languages = Vec::from_iter(plan.renderer.catalog.languages());
        let language = language.get(&languages);
        let kit = plan.lay_out_kit(language, &parts, None);
        for page in kit.unwrap().value.pages {
            assert_eq!(page.frame.cut_short(), [""; 0], "{language}: {settings}");
        }
    }
}

fn standard_settings() -> PrintSettings {
    Config::parse("")
        .unwrap()
        .check()
        .unwrap()
        .print_settings()
        .clone()
}

/// The games on `grid` that need the least and the most space on the paper.
fn extreme_games(grid: Grid) -> [Game; 3] {
    let cells = grid.cell_count();
    let fleet = Fleet::new(&vec![1; (cells / 2).min(10)]);
    let game = |targets, shots, fleet| Game {
        grid,
        targets,
        shots,
        fleet,
    };
    [
        game(1, 1, None),
        game(cells - 1, cells - 1, None),
        game(fleet.unwrap().cells(), cells - 1, fleet),
    ]
}

#[track_caller]
fn assert_whole_and_hidden(arrangement: &Arrangement, tournament: &Tournament) {
    let game = tournament.game;
    let (mut seas, mut hiding_places, mut has_score) = (Vec::new(), 0, false);
    for side in &arrangement.sides {
        for panel in side.secret.iter().chain(&side.open) {
            seas.extend(panel.sea);
            for extra in &panel.extras {
                match extra {
                    Extra::Boxes(count) => hiding_places += count,
                    Extra::OwnFleet => hiding_places += game.targets,
                    Extra::Score(_) => has_score = true,
                    _ => {}
                }
            }
        }
        if let Some(secret) = &side.secret
            && side.head != Head::Book
        {
            let foot = side.levels.secret + secret.height(side.cell).unwrap();
            assert_eq!(side.head, Head::Screen);
            assert!(
                foot <= mm(hidden_to(side.levels.head / mm(1.0))),
                "{game:?}"
            );
        }
    }
    assert!(has_score && seas.contains(&Sea::Search), "{game:?}");
    assert_eq!(seas.contains(&Sea::Own), tournament.board == Board::Paper);
    assert_eq!(hiding_places, game.targets, "{game:?}");
}

#[test]
fn every_grid_has_all_its_parts_on_every_paper_and_board() {
    let mut settings = standard_settings();
    let mut tournament = Tournament::standard();
    for (page_size, board) in [
        (PageSize::A4, Board::Paper),
        (PageSize::A4, Board::Glasses),
        (PageSize::Letter, Board::Paper),
        (PageSize::Letter, Board::Glasses),
    ] {
        settings.page_size = page_size;
        tournament.board = board;
        for columns in 2..=26 {
            for rows in 2..=26 {
                for game in extreme_games(Grid { columns, rows }) {
                    tournament.game = game;
                    let arrangement = Arrangement::choose(&tournament, &settings);
                    assert_whole_and_hidden(&arrangement, &tournament);
                    let duel = Arrangement::for_duel(&tournament, &settings);
                    assert_whole_and_hidden(&duel, &tournament);
                }
            }
        }
    }
}

#[test]
fn large_print_has_all_the_parts_of_every_game_up_to_its_largest_grid() {
    let mut settings = standard_settings();
    settings.large_print = true;
    let mut tournament = Tournament::standard();
    for (page_size, most_columns, most_rows) in [(PageSize::A4, 17, 14), (PageSize::Letter, 18, 12)]
    {
        settings.page_size = page_size;
        for columns in 2..=most_columns {
            for rows in 2..=most_rows {
                for game in extreme_games(Grid { columns, rows }) {
                    tournament.game = game;
                    assert!(
                        BlankPage::for_players(&tournament, &settings)
                            .with_place()
                            .holds(game),
                        "{game:?}"
                    );
                    for arrangement in [
                        Arrangement::choose(&tournament, &settings),
                        Arrangement::for_finalists(&tournament, &settings),
                        Arrangement::for_duel(&tournament, &settings),
                    ] {
                        assert_eq!(arrangement.per_page, 1);
                        assert_whole_and_hidden(&arrangement, &tournament);
                    }
                }
            }
        }
    }
}

#[test]
fn the_standard_sheet_has_three_matches_with_cells_of_nine_millimetres() {
    let arrangement = Arrangement::choose(&Tournament::standard(), &standard_settings());
    assert_eq!((arrangement.per_page, arrangement.sides.len()), (3, 1));
    assert!(mm(9.0).fits(arrangement.sides[0].cell));
    assert_eq!(arrangement.cover(), Cover::Screen);
}
