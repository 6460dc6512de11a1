"""What one sync may hold. The server refuses more, so a device sends no more."""

GAMES_IN_PROGRESS = 64
GAME_BYTES = 512 * 1024
ACTIONS_A_RECORD = 5000
PARTS_A_SYNC = 20_000
BODY_BYTES = 4 * 1024 * 1024
