use super::files::check;
use super::support::tornado;
use crate::support::SMALL;
use sand_tornado::internal::decode;
use sand_tornado::read_cases;

#[test]
fn a_byte_order_mark_gives_the_encoding_and_its_lack_is_named() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let saved = |text: &str| text.encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>();
        assert_eq!(tornado(&[], saved(&format!("\u{feff}예제\r\n{SMALL}"))).out, "1373\n");
        let unmarked = saved(SMALL);
        let source = [("my.py", unmarked.clone())];
        let dump = ["diff", "docs/example/input.txt", "-"];
        for ran in [tornado(&[], &unmarked), tornado(&dump, &unmarked), check(&[], &source)] {
            assert!(
                ran.code == 2 && ran.err.contains("UTF-16 without a byte order mark"),
                "{}",
                ran.err
            );
        }
    }
    assert!(tornado(&[], "\u{feff}3x").err.contains("line 1, column 1"));
}

#[test]
fn a_few_letters_of_hangul_are_enough_to_tell_cp949_from_utf8() {
    for comment in [
        "좌",
        "답",
        "좌 하 우 상",
        "모래",
        "알파",
        "입력",
        "예제 1",
        "회전",
        "끝",
        "α 칸",
        "→",
        "①",
        "ㅋㅋ",
    ] {
        let text = format!("n = 3  # {comment}\n");
        let (cp949, ..) = encoding_rs::EUC_KR.encode(&text);
        assert_eq!(decode(text.as_bytes()).text, text);
        // The two bytes of a lone syllable may be valid UTF-8 as well, and then they are read so.
        assert_eq!(decode(&cp949).text, str::from_utf8(&cp949).unwrap_or(&text));
    }
}

/// The page leaves a grid's file to the browser, which reads it as UTF-8.
#[test]
fn cp949_that_is_read_as_utf8_gives_the_same_grids() {
    for text in [
        format!("예제 입력 1\n{SMALL}예제 출력 1\n1373\n"),
        format!("20057 마법사 상어와 토네이도\n{SMALL}정답: 1373\n출처"),
        format!("[예제 1]\n입력: {}", SMALL.replace('\n', " ")),
        format!("// 3번 반례\n{SMALL}내 답: 1337"),
        "가,나,다\n40,0,130\n250,0,70\n0,990,15".into(),
        ",1열,2열,3열\n1행,40,0,130\n2행,250,0,70\n3행,0,990,15".into(),
        "격자 = [[40, 0, 130],  # 첫 행\n[250, 0, 70],\n[0, 990, 15]]".into(),
    ] {
        let garbled = String::from_utf8_lossy(&encoding_rs::EUC_KR.encode(&text).0).into_owned();
        let cases = read_cases(&garbled).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!((cases.len(), cases[0].grid.to_string()), (1, SMALL.into()), "{text:?}");
        assert_eq!(cases[0].warnings, [], "{text:?}");
    }
}

#[test]
fn korean_labels_in_cp949_are_understood() {
    // 정답 is "answer". The second byte of 똠, which only CP949 has, is the letter c.
    let answered = [SMALL.as_bytes(), b"\xc1\xa4\xb4\xe4: 1300\r\n"].concat();
    assert!(tornado(&[], answered).err.contains("gives the answer as 1300"));
    let ran = tornado(&[], b"3\n1 2 3\n4 0 \x8c\x63\n7 8 9\n");
    assert!(ran.err.contains("line 3, column 5: \"똠\" is not a number"), "{}", ran.err);
    // UTF-8 that is cut off inside a character stays UTF-8.
    let cut = "3\n1 2 3\n4 0 모래폭풍\n7 8 9\n끝".as_bytes();
    assert!(tornado(&[], &cut[..cut.len() - 1]).err.contains("모래폭풍"));
}
