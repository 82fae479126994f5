waiting = { $seconds }초 기다린 뒤 라이엇에 다시 요청합니다.
unfinished = 라이엇 서버의 응답이 끊겨 일부만 받았습니다.
nobody-fetched = 갱신한 참가자가 없습니다.
fetched-headings = 참가자 | 계정 | 솔로 랭크 | 티어 | 챔피언 수

help-league-fetch = 라이엇 API에서 티어, 숙련도, 경기를 받아 옵니다. 키는 환경 변수 RIOT_API_KEY에 넣습니다
help-league-fetch--server = 모임이 쓰는 서버: kr, na, euw 등 [기본값: kr]
help-league-fetch--riot_url = 라이엇 대신 요청할 프록시 주소. {"{"}route{"}"} 자리에는 kr, asia 등이 들어갑니다
help-league-fetch_examples = 예:
    {"  "}evenmatch league fetch players
    {"  "}evenmatch league fetch players 민수 --keep-tiers
    {"  "}evenmatch league fetch match KR_7012345678
help-league-fetch-players = 솔로 랭크로 티어를 갱신하고 챔피언 숙련도를 저장합니다
help-league-fetch-players--names = 참가자 [기본값: 라이엇 ID가 있는 모두]
help-league-fetch-players--keep_tiers = 티어는 그대로 두고 숙련도만 저장합니다
help-league-fetch-match = 경기와 타임라인을 가져옵니다. 일반 사용자 설정 게임은 라이엇이 제공하지 않습니다
help-league-fetch-match--ids = 게임 ID(예: KR_7012345678)
