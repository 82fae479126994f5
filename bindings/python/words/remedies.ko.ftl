name-columns = 각 열은 이렇게 시작합니다.{ $columns }
    { $count ->
    [0] columns=["뜻=머리글"]로 각 열의 뜻을 알려 주세요. "승자=#3"처럼 번호로 적어도 됩니다.
    *[other] 이런 뜻이 맞다면 다음 인자를 넘기세요: columns={ $list }
    }
name-result-column = columns=["승자=머리글"]로 결과가 있는 열을 알려 주세요. 승패, 순위, 점수도 됩니다.
name-tier-column = 또는 다음 인자를 넘기세요: columns={ $list }
choose-marks = 낮을수록 좋은 값이면 다음 인자를 넘기세요: columns={ $list }
choose-places-or-scores = 낮을수록 좋으면 columns=["{ $first }"], 높을수록 좋으면 columns=["{ $second }"] 인자를 넘기세요.
choose-winning-side = 1이 앞 진영의 승리이면 columns=["{ $first }"], 뒤 진영의 승리이면 columns=["{ $second }"] 인자를 넘기세요.
ignore-dates = 연도를 적거나 columns=["date="] 인자로 날짜를 무시하세요.
join-rows = 팀전 한 경기이면 join_rows=True, 줄마다 한 경기이면 join_rows=False를 넘기세요.
choose-lists = 한 사람이면 lists=False, 두 사람이면 lists=True를 넘기세요.
read-as-lists = 한 칸에 여러 명을 적었다면 lists=True를 넘기세요.
order-dates = dates="ymd", "mdy", "dmy"로 연월일의 순서를 알려 주세요.
choose-sheet = sheet="이름"으로 하나만 읽을 수 있습니다.
skip-bad = 고치거나, skip_bad=True로 그 경기를 빼고 계속하세요.
choose-rules = 게임은 rules= 인자로 고릅니다.
use-plain-rules = 다른 인원으로 나누려면 rules="plain"을 넘기세요.
match-ranks = 잘하는 사람끼리 맞붙이려면 lean="lanes"를 넘기세요.
make-smaller-teams = 적은 인원으로 하려면 teams=2, team_size={ $first } 인자를 넘기세요.
use-own-rules = 이 중에서 고르거나 TOML 또는 그 파일의 Path를 넘기세요.
ask-for-top = top= 인자로 좋은 것 몇 개만 받으세요.
search-longer = time_limit= 인자로 탐색 시간을 늘리세요.
make-whole-games = 남는 팀 없이 짜려면 teams={ $first } 인자를 넘기세요.
list-studies = 목록은 evenmatch.studies()로 볼 수 있습니다.
