missing-command = 명령을 골라 주세요.
unknown-argument = 알 수 없는 옵션이나 명령입니다: { $argument }
missing-argument = 꼭 필요한 인자가 빠졌습니다: { $argument }
missing-value = { $argument }에 값을 적어 주세요.
conflict = 함께 쓸 수 없습니다: { $argument }, { $other }
bad-value = { $argument }에 쓸 수 없는 값입니다: { $value }
valid-values = 쓸 수 있는 값: { $values }
suggestion = 혹시 이것인가요? { $word }
see-help = 사용법은 --help로 볼 수 있습니다.

usage = 사용법:
commands = 명령
heading-arguments = 인자
heading-options = 옵션

help = 내전을 위한 공정한 팀 짜기, 레이팅, 리그 기록
help--lang = 메시지 언어 [기본값: 시스템 언어]
help--help = 도움말 보기
help--version = 버전 보기
