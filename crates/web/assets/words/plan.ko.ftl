continue = 계속
reading-files = 파일을 읽는 중…
plan-title = 가져오기 미리 보기
plan-import = 가져오기
plan-ready = 가져오기를 누르기 전에는 아무것도 저장되지 않습니다.
plan-has-questions = 아래 내용을 확인하고 계속을 누르면 어떻게 들어갈지 보여 드립니다. 아직 아무것도 저장되지 않았습니다.
plan-changed = 그사이 리그가 바뀌었거나 맞지 않는 답이 있어서 가져오지 않았습니다. 바뀐 내용을 다시 확인해 주세요.
not-listed = 그 외 { $count }경기
file-line = { $file } { $line }번째 줄

## People

who-is-who = 이 이름은 누구인가요?
about-who-is-who = 자리와 이름을 보고 미리 골라 두었습니다. 이미 고른 사람을 또 고르면 둘이 서로 바뀝니다.
which-game-is-it = 들어맞는 경기가 여럿입니다. 어느 경기인지 고르면 그 경기의 자리대로 이름을 맞춥니다.
a-new-player = 새 참가자
choose-one = 선택…
choose-who = { $name } 님이 누구인지 골라 주세요.
other-sides = 블루와 레드가 반대였어요
rest-are-new = 나머지는 모두 새 참가자
names-first = 누가 누구인지에 따라 경기가 달라집니다. 계속을 누르면 경기를 보여 드립니다.
people-new = 처음 보는 이름 { $count }개
people-matched = 기존 참가자와 연결된 이름 { $count }개
players-to-add = 새로 추가되는 참가자 { $count }명
players-to-update = 티어, 포지션, 듀오가 바뀌는 참가자 { $count }명

## Games

games-new = 새 경기 { $count }개
games-completing = 상세 기록이 추가되는 경기 { $count }개
games-correcting = 정정되는 경기 { $count }개
games-known = 이미 기록된 경기 { $count }개
games-skipped = 가져오지 않는 경기
games-in-conflict = 이미 기록된 경기인가요? ({ $count }경기)
in-the-file = 파일 내용
displaced-replay = 그 경기에 원래 들어 있던 리플레이
known-match = { $number }번 경기
known-awaited = 결과를 기다리는 경기
known-planned = 함께 올린 파일의 경기
is-taken = 이미 다른 줄이나 리플레이와 짝지은 경기입니다. 고르면 그쪽을 다시 확인합니다.
answer-same = { $game }와 같은 경기: 파일대로 고치기
answer-keep = { $game }와 같은 경기: 그대로 두기
answer-awaited = 결과를 기다리는 그 경기: 파일대로 기록하기
answer-another = 다른 경기: 새로 추가하기
answer-alike = 한꺼번에:
answer-games = 경기마다 이미 기록된 경기인지 골라 주세요.
all-same = 파일대로 고치기
all-keep = 그대로 두기
all-another = 새로 추가하기

## What was done

imported-nothing = 새로 가져온 내용이 없습니다.
imported-details = { $count ->
        [1] { $number }번 경기에 상세 기록을 추가했습니다.
       *[other] { $count }경기에 상세 기록을 추가했습니다.
    }
imported-corrections = { $count ->
        [1] { $number }번 경기를 정정했습니다.
       *[other] { $count }경기를 정정했습니다.
    }
imported-updates = 참가자 { $count }명의 정보를 바꿨습니다.
imported-names = 이름 { $count }개를 기존 참가자와 연결했습니다.
