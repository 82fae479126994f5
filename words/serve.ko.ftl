cannot-listen = { $address }에서 접속을 받을 수 없습니다: { $reason }. --listen으로 다른 포트를 지정하세요.
listening = evenmatch 주소: http://{ $address } (데이터 위치: { $location })
organiser-address = 모든 리그의 운영자로 열려면: { $url }
keep-open = evenmatch를 쓰는 동안 이 창을 열어 두세요. 창을 닫으면 종료됩니다. 명령어 안내: evenmatch --help
already-running = evenmatch가 이미 실행 중이어서 브라우저로 열었습니다.
running-but-silent = evenmatch가 이미 실행 중이지만 응답이 없습니다. 그 창을 닫고 다시 실행해 주세요.
no-browser = 브라우저를 열지 못했습니다. 위 주소를 직접 열어 주세요.
press-enter = Enter를 누르면 닫힙니다.

help-serve = 웹 앱과 API를 실행합니다. 인자 없이 evenmatch만 실행해도 열립니다
help-serve--listen = 접속을 받을 주소와 포트
help-serve--db = SQLite 파일 또는 postgres:// 주소 [기본값: 데이터 폴더의 파일]
help-serve--open = 모든 리그의 운영자로 브라우저를 엽니다
help-serve--quiet = 경고와 오류만 기록합니다
help-serve--public_url = 다른 사람이 이 서버에 접속하는 주소. 지정해야 링크를 공유할 수 있습니다
help-serve--behind_proxy = 요청 제한과 리그 수 한도에 쓸 접속자 주소를 X-Forwarded-For에서 읽습니다
help-serve--closed = 방문자가 리그를 만들지 못하게 합니다. 디스코드에서는 봇 소유자만 만들 수 있습니다
help-serve--rate_limit = 접속자별 초당 API 요청 수. 0은 제한 없음
help-serve--client_timeout = 응답이 없는 접속자를 기다리는 시간(초)
help-serve--max_leagues = 서버의 리그가 이 수에 이르면 방문자는 더 만들 수 없습니다
help-serve--max_visitor_leagues = 접속 주소 하나에서 만들 수 있는 리그 수
help-serve--max_matches = 링크로 한 리그에 넣을 수 있는 경기 수
help-serve--max_players = 링크로 한 리그에 넣을 수 있는 참가자 수
help-serve--max_megabytes = 링크로 한 리그에 저장할 수 있는 용량(MB)
help-serve--max_sign_ups = 참가 신청 링크 하나로 새로 등록할 수 있는 참가자 수
help-serve--allow_origin = TeamMatch 경로를 호출할 수 있는 사이트. 여러 번 쓸 수 있습니다
help-serve--discord_url = 디스코드 대신 연결할 서버(테스트용)
help-serve--riot_url = 라이엇 대신 요청할 프록시 주소. {"{"}route{"}"} 자리에는 kr, asia 등이 들어갑니다
help-league-tonight--dismiss = 지난 내전에서 결과를 기다리는 경기를 기록하지 않고 지웁니다
help-league-tonight--resume = 미리 짜 보기만 한 팀을 지우고 그때의 참가자 명단을 다시 불러옵니다
help-completions = 셸 자동 완성 스크립트를 출력합니다
help-completions--shell = 셸 이름
help-serve_examples = 예:
      evenmatch serve --open
      evenmatch serve --public-url https://games.example.org --behind-proxy
      evenmatch serve --listen 0.0.0.0:7355 --public-url http://192.168.0.7:7355
