headline = 명단을 붙여 넣으면 바로 공정한 팀이 나옵니다
roster = 명단
roster-example =
    카톡, 디스코드, 엑셀에서 복사해 붙여 넣거나 파일을 끌어다 놓으세요.
    
    1. 달빛검객#KR1 / 골드3 / 탑 / 미드
    2. 초코우유 다4 정글
    3. 구름빵, 실버1, 서폿
roster-sample =
    1. 달빛검객#KR1 / 에메4 / 탑 / 원딜
    2. 정글의왕 / 다4 / 정글 / 원딜
    3. 초코우유 / 플3 / 미드 / 정글
    4. 막타장인 / 골3 / 원딜 / 미드
    5. 와드요정 / 골4 / 서폿
    6. 고독한탑 / 플4 / 탑 / 미드
    7. 블루도둑 / 에메2 / 정글 / 탑
    8. 새벽감성 / 에메3 / 미드 / 서폿
    9. 바나나킥 / 실1 / 원딜 / 서폿
    10. 구름빵 / 실3 / 서폿 / 미드
choose-file = 파일 선택
try-sample = 예시로 해 보기
clear = 지우기
as-read = 읽은 명단: { $count }명
line = { $number }번째 줄
read-again = 다시 읽기
leave-out = 빼고 진행
bring-back = { $name } 다시 넣기
which-league = 저장할 리그
solo = 솔로
party = 파티 { $number }
party-heading = 파티
pinned = { $to } 고정
apart-from = { $names } 님과 다른 팀
reserve = 늦참 또는 대기
team-count = { $count }팀
automatic = 자동
ask-unranked = 티어가 없어 일단 중간값으로 계산했습니다. 체감 실력은 어느 정도인가요?
keep-league = 리그로 저장하고 결과 기록하기
first-game = 1세트로 돌아가기
