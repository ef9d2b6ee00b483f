//! The real `mancala-cli`, driven as a script would drive it.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

const KALAH: &str = "tests/samples/v1/kalah.mancala";

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala-cli"));
    command.args(arguments.split(' ').filter(|argument| !argument.is_empty()));
    command.current_dir(env!("CARGO_MANIFEST_DIR"));
    command
}

fn run_with_input(arguments: &str, input: &str) -> Output {
    let mut command = command(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

fn stdout(arguments: &str) -> String {
    let output = command(arguments).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    text(&output.stdout).to_owned()
}

fn object(arguments: &str) -> Value {
    serde_json::from_str(&stdout(&format!("{arguments} --json"))).unwrap()
}

#[track_caller]
fn assert_refused(output: &Output, cause: &str) {
    let message = text(&output.stderr);
    assert!(matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty(), "{output:?}");
    assert!(message.lines().count() == 1 && message.contains(cause), "{cause}: {message}");
}

#[test]
fn show_gives_every_case_its_position_moves_and_result() {
    for row in include_str!("vectors/cases.tsv").lines().skip(1) {
        let row: Vec<_> = row.split('\t').collect();
        let legal: Vec<u8> = row[5].split_whitespace().map(|hole| hole.parse().unwrap()).collect();
        let result = Some(row[6]).filter(|result| !result.is_empty());
        assert_eq!(
            object(&format!("show {} --position {} {}", row[1], row[2], row[3])),
            json!({ "position": row[4], "legal": legal, "result": result }),
            "{}",
            row[0]
        );
    }
}

#[test]
fn show_draws_each_side_where_its_player_sits() {
    let kalah = "
           6    5    4    3    2    1   One's holes
        ┌────┬────┬────┬────┬────┬────┐
        │  5 │  5 │  5 │  0 │  4 │  4 │
 One  1 ╞════╪════╪════╪════╪════╪════╡ Two  0
        │  4 │  4 │  4 │  4 │  4 │  4 │
        └────┴────┴────┴────┴────┴────┘
           1    2    3    4    5    6   Two's holes
";
    let mefuvha = "
           4    3    2    1   Two's outer row
           5    6    7    8   Two's inner row
        ┌────┬────┬────┬────┐
        │  2 │  2 │  2 │  2 │
        ├────┼────┼────┼────┤
        │  2 │  2 │  1 │  0 │
 Two  0 ╞════╪════╪════╪════╡ One  0
        │  0 │  1 │  2 │  2 │
        ├────┼────┼────┼────┤
        │  2 │  2 │  2 │  2 │
        └────┴────┴────┴────┘
           8    7    6    5   One's inner row
           1    2    3    4   One's outer row
";
    assert!(stdout("show 3").contains(kalah));
    assert!(stdout("show --game mefuvha --holes 4").contains(mefuvha));
}

#[test]
fn perft_counts_and_any_depth_is_fine_near_the_end() {
    assert_eq!(object("perft --depth 0")["nodes"], 1);
    assert_eq!(object("perft --game mefuvha --depth 3")["nodes"], 861);
    let ending = "--position 0,0,0,0,1,1/1,0,0,0,0,0/22,23/1";
    assert_eq!(object(&format!("perft {ending} --depth 4000000000"))["nodes"], 0);
}

#[test]
fn moves_may_stand_among_the_flags_or_follow_a_record() {
    let expected = object("show --game kalah 3 6 2 1 4 2");
    assert_eq!(object("show 3,6 2 --seeds 4 1 4 2 --game KALAH"), expected);
    assert_eq!(object(&format!("show --record {KALAH} --capture always 2")), expected);
}

#[test]
fn an_export_reads_back_as_a_record_as_ogn_and_as_a_link() {
    let game = "--game oware 6 6 2 5 2 3 4 1";
    let record = stdout(&format!("export {game}"));
    let ogn = stdout(&format!("export --ogn {game}"));
    assert!(ogn.ends_with("\n1. F f 2. B e 3. B c 4. D a+2\n"));
    for input in [&record, &ogn] {
        assert_eq!(text(&run_with_input("export --record -", input).stdout), record);
    }
    let fragment = object(&format!("export {game}"))["fragment"].clone();
    let link = format!("https://example.org/#{}", fragment.as_str().unwrap());
    assert_eq!(stdout(&format!("export --record {link}")), record);
}

#[test]
fn show_reports_a_resignation() {
    let shown = object("show --record tests/samples/v1/oware.ogn");
    assert_eq!((&shown["result"], &shown["legal"]), (&json!("2"), &json!([])));
}

#[test]
fn a_record_that_plays_on_loads_with_a_warning() {
    let record = "[Game \"kalah\"] [Position \"0,0,0,0,0,1/1,0,0,0,0,0/23,23/1\"] 6 1";
    let output = run_with_input("show --record -", record);
    assert!(output.status.success() && text(&output.stdout).contains("Draw"));
    assert!(text(&output.stderr).starts_with("warning: the game is over after move 1"));
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    let recorded = |flags| format!("show --record {KALAH} {flags}");
    let cases = [
        ("", "give a command"),
        ("shwo", "'show'"),
        ("show --gam oware", "'--game'"),
        ("show --game chess", "unknown game \"chess\""),
        ("show --game a\nb", "unknown game"),
        ("show --singles last", "kalah has no singles option"),
        ("show --seeds -1", "seeds cannot be \"-1\""),
        ("show --position 4/4", "ONE/TWO/STORES/TURN"),
        ("show --position 1,1,1,1,1,1/1,1,1,1,1,1/0,0/1", "48 seeds"),
        ("show 3 3", "move 2 (hole 3) is illegal: the hole is empty"),
        ("show 3 -1", "move 2 is \"-1\""),
        ("show --game mefuvha 8 3 2 9", "move 4 (hole 9) is illegal: this relay would never end"),
        ("perft", "--depth"),
        ("perft --depth -1", "--depth"),
        ("perft --depth 40", "--depth 40 would take days"),
        ("perft --game mefuvha --depth 4000000000", "would take days"),
        ("export --ogn", "only oware"),
        ("show --record missing.mancala", "missing.mancala: cannot be read"),
        ("show --record tests", "tests: cannot be read"),
        ("show --record tests/samples/v1/oware.ogn 1", "the game is over"),
        (&recorded("--game oware"), "--game oware contradicts the record"),
        (&recorded("--seeds 3"), "--seeds 3 contradicts the record, which has 4"),
        (&recorded("--position 4,4,4,4,4,4/4,4,4,4,4,4/0,0/2"), "contradicts the record"),
    ];
    for (arguments, cause) in cases {
        assert_refused(&command(arguments).output().unwrap(), cause);
    }
    let illegal = run_with_input("show --record -", "[Game \"kalah\"]\n\n3\n3");
    assert_refused(&illegal, "line 4: move 2 (hole 3) is illegal");
}

#[test]
fn a_huge_file_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(1 << 28).unwrap();
    assert_refused(&command("show --record").arg(file.path()).output().unwrap(), "1 MB");
}

#[test]
fn a_name_cannot_command_the_terminal() {
    let output = run_with_input("show --record -", "[Game \"kalah\"] [One \"\u{1b}[2J\\nAna\"]");
    assert!(text(&output.stdout).contains("Player One ( [2J Ana) to move"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    for arguments in ["show", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(arguments).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}
